// The shader's editor, with the compiler's problems, completions and hovers.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers, type Tooltip } from "@codemirror/view";

import { element } from "./dom.js";
import { glsl } from "./highlighting.js";
import type { Completions, Hover, Problem } from "./protocol.js";

export interface EditorHost {
  onEdit(source: string): void;
  complete(offset: number): Promise<Completions>;
  hover(offset: number): Promise<Hover | null>;
}

/** The editor's icon for each gliss::NameKind. */
const ICONS = [
  "variable", "variable", "constant", "property", "property", "function", "class",
  "interface", "constant", "type", "keyword", "enum", "namespace",
];

function describe({ word, declaration, expansion, facts, documentation }: Hover): Tooltip {
  const code = [declaration, expansion].filter(Boolean).map((text) => element("pre", {}, text));
  const prose = [documentation, ...facts].filter(Boolean).map((text) => element("p", {}, text));
  const dom = element("div", { className: "hover" }, ...code, ...prose);
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(
    parent: HTMLElement,
    private readonly problemList: HTMLElement,
    private readonly host: EditorHost,
  ) {
    this.#extensions = [
      glsl,
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      indentUnit.of("    "),
      autocompletion({ override: [(context) => this.#complete(context)] }),
      hoverTooltip(async (_view, offset) => {
        const hover = await host.hover(offset);
        return hover && describe(hover);
      }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "Shader source" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) {
          host.onEdit(state.doc.toString());
        }
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  /** Gives the text as the editor holds it, whose lines end in "\n" alone. */
  open(source: string): string {
    this.#view.setState(EditorState.create({ doc: source, extensions: this.#extensions }));
    return this.#view.state.doc.toString();
  }

  /** The problems must be those of the text as it is now. */
  show(problems: Problem[]): void {
    const view = this.#view;
    view.dispatch(setDiagnostics(view.state, problems.map((problem) => this.#mark(problem))));
    const hadCount = this.problemList.childElementCount;
    this.problemList.replaceChildren(...problems.map((problem) => this.#listItem(problem)));
    // A longer list takes its room from the editor, and may cover the line that is being typed.
    if (problems.length > hadCount && view.hasFocus) {
      view.dispatch({ scrollIntoView: true });
    }
  }

  #mark({ range, isError, name, message, fixes }: Problem): Diagnostic {
    const { doc } = this.#view.state;
    const actions = fixes.map((fix) => ({
      name: fix.title,
      apply(view: EditorView) {
        if (view.state.doc === doc) {
          view.dispatch({ changes: { ...fix.range, insert: fix.text } });
        }
      },
    }));
    return { ...range, severity: isError ? "error" : "warning", source: name, message, actions };
  }

  #listItem({ range, isError, message }: Problem): HTMLElement {
    const view = this.#view;
    const severity = isError ? "error" : "warning";
    const onclick = (): void => {
      view.dispatch({ selection: { anchor: Math.min(range.from, view.state.doc.length) }, scrollIntoView: true });
      view.focus();
    };
    const place = element("b", {}, `${String(view.state.doc.lineAt(range.from).number)}: ${severity}:`);
    return element("li", { className: severity }, element("button", { type: "button", onclick }, place, message));
  }

  async #complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/\b[a-zA-Z_]\w*|[a-zA-Z_)\]]\w*\./)) {
      return null;
    }
    const { word, items } = await this.host.complete(context.pos);
    const options = items.map(({ name, kind, detail, documentation }, index) => ({
      label: name,
      type: ICONS[kind],
      detail,
      info: documentation || undefined,
      // Of equal matches, the nearest declaration comes first.
      boost: -index / items.length,
    }));
    return { from: word.from, options, validFor: /^\w*$/ };
  }
}
