// The tabs that show what the shader compiles to.
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

import { byId, download, element } from "./dom.js";
import { glsl, json, spirv, wgsl } from "./highlighting.js";
import type { Output, OutputKind } from "./protocol.js";

interface Tab {
  kind: OutputKind;
  title: string;
  extension: string;
  colors: Extension;
}

const TABS: Tab[] = [
  { kind: "wgsl", title: "WGSL", extension: "wgsl", colors: wgsl },
  { kind: "spirv", title: "SPIR-V", extension: "spv", colors: spirv },
  { kind: "essl", title: "ESSL", extension: "glsl", colors: glsl },
  { kind: "reflection", title: "Reflection", extension: "json", colors: json },
];

export class Outputs {
  readonly #panel = byId("output", HTMLElement);
  readonly #download = byId("download-output", HTMLButtonElement);
  readonly #view = new EditorView({ parent: this.#panel });
  readonly #buttons = TABS.map((tab, index) =>
    element("button", { id: `tab-${tab.kind}`, type: "button", role: "tab", onclick: () => { this.#select(index); } }, tab.title),
  );
  #selected = 0;
  #outputs: Record<OutputKind, Output> | undefined;
  #isStale = true;
  #fileName = "";

  constructor() {
    const list = byId("tabs", HTMLElement);
    list.append(...this.#buttons);
    list.onkeydown = ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") {
        this.#select((this.#selected + TABS.length + (key === "ArrowLeft" ? -1 : 1)) % TABS.length);
        this.#buttons[this.#selected].focus();
      }
    };
    this.#download.onclick = () => {
      const { kind, extension } = TABS[this.#selected];
      download(`${this.#fileName}.${extension}`, this.#outputs?.[kind].file ?? "");
    };
    this.#select(0);
  }

  /** Without outputs, the last ones stay, dimmed, so that the page does not flash while one types. */
  show(outputs: Record<OutputKind, Output> | undefined, fileName: string): void {
    this.#outputs = outputs ?? this.#outputs;
    this.#isStale = !outputs;
    this.#fileName = fileName;
    this.#refresh();
  }

  #select(selected: number): void {
    this.#selected = selected;
    for (const [index, button] of this.#buttons.entries()) {
      button.ariaSelected = String(index === selected);
      button.tabIndex = index === selected ? 0 : -1;
    }
    const { title, colors } = TABS[selected];
    const label = EditorView.contentAttributes.of({ "aria-label": title });
    const extensions = [colors, label, EditorState.readOnly.of(true), keymap.of(searchKeymap)];
    this.#view.setState(EditorState.create({ extensions }));
    this.#panel.setAttribute("aria-labelledby", this.#buttons[selected].id);
    this.#refresh();
  }

  #refresh(): void {
    const output = this.#outputs?.[TABS[this.#selected].kind];
    const { scrollTop } = this.#view.scrollDOM;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: output?.text ?? "" } });
    this.#view.scrollDOM.scrollTop = scrollTop;
    this.#panel.classList.toggle("stale", this.#isStale);
    this.#download.disabled = this.#isStale || output?.file === undefined;
  }
}
