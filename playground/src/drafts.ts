// The user's shaders, in the browser's storage. Each has a key of its own, so that opening an
// example or a link, or working in a second tab, never replaces one.
import { fromStored, toStored, type Work } from "./work.js";

export interface Draft {
  id: string;
  work: Work;
  /** False for a shader from a link, until the user asks for it to be drawn. */
  mayDraw: boolean;
  savedAt: number;
}

const PREFIX = "gliss.draft.";

export function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Throws if the storage is full or turned off. */
export function saveDraft({ id, work, mayDraw, savedAt }: Draft): void {
  localStorage.setItem(PREFIX + id, JSON.stringify({ ...toStored(work), mayDraw, savedAt }));
}

export function deleteDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** One that cannot be read, such as a newer playground's, is left where it is. */
function readDraft(key: string): Draft[] {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "") as Record<string, unknown>;
    const id = key.slice(PREFIX.length);
    return [{ id, work: fromStored(stored), mayDraw: stored.mayDraw === true, savedAt: Number(stored.savedAt) }];
  } catch {
    return [];
  }
}

/** The latest first. */
export function listDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(readDraft).sort((left, right) => right.savedAt - left.savedAt);
  } catch {
    return [];
  }
}
