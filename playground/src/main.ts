// The page: holds the open shader, and brings every panel up to date when it changes.
import { Compiler } from "./compiler.js";
import { byId, download, element, messageOf, toast } from "./dom.js";
import { deleteDraft, type Draft, listDrafts, newDraftId, saveDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { fromLink, LINK_PREFIX, toLink } from "./link.js";
import { Outputs } from "./outputs.js";
import { PicturePanel } from "./picture_panel.js";
import type { Build } from "./protocol.js";
import { setUpTheme } from "./theme.js";
import { DIALECTS, STAGES, TARGETS, type Work } from "./work.js";

const CHOICES = [["stage", STAGES], ["dialect", DIALECTS], ["target", TARGETS]] as const;

const menu = byId("open", HTMLSelectElement);
const optimize = byId("optimize", HTMLInputElement);
const status = byId("status", HTMLElement);

/** An example has the id "example-N" until it is changed, and only then is it stored. */
let draft: Draft;
let isRefreshing = false;

const compiler = new Compiler();
const outputs = new Outputs();
const picture = new PicturePanel(compiler, () => { store({ ...draft, mayDraw: true }); });
const editor = new Editor(byId("editor", HTMLElement), byId("problems", HTMLElement), {
  onEdit: (source) => { change({ source }); },
  complete: (offset) => compiler.ask("complete", draft.work, offset),
  hover: (offset) => compiler.ask("hover", draft.work, offset),
});

function exampleDraft(index: number): Draft {
  return { id: `example-${String(index)}`, work: EXAMPLES[index].work, mayDraw: true, savedAt: 0 };
}

/** With no such id, the latest of the user's shaders, or else the first example. */
function findDraft(id?: unknown): Draft {
  const all = [...listDrafts(), ...EXAMPLES.map((_, index) => exampleDraft(index))];
  return all.find((each) => each.id === id) ?? all[0];
}

/** The tab's history holds the id for a reload. A link that stayed in the address would outrank it. */
function noteAsOpen(): void {
  if (history.state !== draft.id || location.hash !== "") {
    history.replaceState(draft.id, "", location.pathname + location.search);
  }
}

function titleOf({ work, savedAt }: Draft): string {
  const comment = /^\s*\/\/\s*([^.\n]{1,30})/m.exec(work.source.slice(0, 400));
  const time = new Date(savedAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return `${comment?.[1] ?? STAGES[work.stage]}, ${time}`;
}

function fillMenu(): void {
  const examples = EXAMPLES.map(({ title }, index) => new Option(title, exampleDraft(index).id));
  const drafts = listDrafts().map((each) => new Option(titleOf(each), each.id));
  menu.replaceChildren(
    element("optgroup", { label: "Examples" }, ...examples),
    element("optgroup", { label: "Your shaders", hidden: drafts.length === 0 }, ...drafts),
  );
  menu.value = draft.id;
  byId("delete", HTMLButtonElement).hidden = draft.savedAt === 0;
}

function showStatus({ problems, milliseconds, outputs: made }: Build): void {
  const errors = problems.filter((problem) => problem.isError).length;
  status.dataset.state = made ? "good" : "bad";
  status.textContent = made
    ? `Compiled in ${Math.max(milliseconds, 0.1).toFixed(1)} ms`
    : `${String(errors)} ${errors === 1 ? "error" : "errors"}`;
}

/** One build at a time, and then another if the shader has changed meanwhile. */
async function refresh(): Promise<void> {
  if (isRefreshing) {
    return;
  }
  isRefreshing = true;
  for (let shown: Draft | undefined; shown !== draft; ) {
    shown = draft;
    try {
      const build = await compiler.ask("build", shown.work);
      if (shown !== draft) {
        continue;
      }
      editor.show(build.problems);
      outputs.show(build.outputs, `shader.${shown.work.stage}`);
      showStatus(build);
      if (!shown.mayDraw) {
        await picture.withhold();
      } else if (build.outputs) {
        await picture.draw(shown.work);
      }
    } catch (error) {
      status.dataset.state = "bad";
      status.textContent = `Failed: ${messageOf(error)}`;
    }
  }
  isRefreshing = false;
}

function store(changed: Draft): void {
  const isNew = changed.savedAt === 0;
  draft = { ...changed, id: isNew ? newDraftId() : changed.id, savedAt: Date.now() };
  try {
    saveDraft(draft);
    noteAsOpen();
  } catch {
    toast("This browser's storage is full or turned off. Download the shader to keep it.");
  }
  if (isNew) {
    fillMenu();
  }
  void refresh();
}

function change(part: Partial<Work>): void {
  store({ ...draft, work: { ...draft.work, ...part } });
}

function open(opened: Draft): void {
  draft = { ...opened, work: { ...opened.work, source: editor.open(opened.work.source) } };
  for (const [setting] of CHOICES) {
    byId(setting, HTMLSelectElement).value = draft.work[setting];
  }
  optimize.checked = draft.work.optimize;
  fillMenu();
  void refresh();
}

/** Gives false if the address has no link that can be opened. */
async function openLink(): Promise<boolean> {
  if (!location.hash.startsWith(LINK_PREFIX)) {
    return false;
  }
  try {
    const work = await fromLink(location.hash);
    const known = listDrafts().find((each) => JSON.stringify(each.work) === JSON.stringify(work));
    open(known ?? { id: "", work, mayDraw: false, savedAt: 0 });
    store(draft);
    return true;
  } catch (error) {
    toast(`The link cannot be opened: ${messageOf(error)}.`);
    return false;
  }
}

async function share(): Promise<void> {
  try {
    history.replaceState(draft.id, "", await toLink(draft.work));
  } catch (error) {
    toast(`The shader cannot go in a link: ${messageOf(error)}.`);
    return;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    toast("The link is copied. It carries the whole shader.");
  } catch {
    toast("The link is in the address bar. It carries the whole shader.");
  }
}

for (const [setting, titles] of CHOICES) {
  const select = byId(setting, HTMLSelectElement);
  select.append(...Object.entries<string>(titles).map(([value, title]) => new Option(title, value)));
  select.onchange = () => { change({ [setting]: select.value }); };
}
optimize.onchange = () => { change({ optimize: optimize.checked }); };
menu.onchange = () => {
  open(findDraft(menu.value));
  noteAsOpen();
};
byId("delete", HTMLButtonElement).onclick = () => {
  if (confirm(`Delete "${titleOf(draft)}"?`)) {
    deleteDraft(draft.id);
    open(findDraft());
    noteAsOpen();
  }
};
byId("share", HTMLButtonElement).onclick = share;
byId("download-source", HTMLButtonElement).onclick = () => { download(`shader.${draft.work.stage}`, draft.work.source); };
setUpTheme(byId("theme", HTMLButtonElement));
window.onhashchange = openLink;

if (!(await openLink())) {
  open(findDraft(history.state));
}
