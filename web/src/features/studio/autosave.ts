import { api, hasStatus, unwrap } from "../../api/client";
import { type Draft, merged } from "./draft";
import { type Item, itemPath } from "./items";

const PAUSE_MS = 600;
const RETRY_MS = 5000;

export interface Saving {
  /** As the server last had it. The draft is saved when it is this one's. */
  item: Item;
  draft: Draft;
  error?: Error;
  /** A colleague's save that changed the same field. */
  clash?: Item;
  undo?: { label: string; draft: Draft };
}

/** Saves a draft as it is typed, one request at a time, and takes in colleagues' changes. */
export class Autosave {
  state: Saving;
  private listeners = new Set<() => void>();
  private timer?: number;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(item: Item) {
    this.state = { item, draft: item.draft };
  }

  get unsaved(): boolean {
    return this.state.draft !== this.state.item.draft;
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      clearTimeout(this.timer);
    };
  };

  /** With a label, the change can be undone until the next one. */
  edit = (change: (draft: Draft) => Draft, label?: string) => {
    const { draft } = this.state;
    this.set({ draft: change(draft), undo: label ? { label, draft } : undefined });
    this.saveAfter(PAUSE_MS);
  };

  /** Resolves once the server has everything typed so far. */
  flush = (): Promise<Item> => {
    clearTimeout(this.timer);
    const saved = this.queue.then(() => this.save());
    this.queue = saved.catch((error: Error) => {
      this.set({ error });
      if (hasStatus(error, 0, 500, 502, 503, 504) && this.listeners.size) this.saveAfter(RETRY_MS);
    });
    return saved;
  };

  dismissUndo = () => this.set({ undo: undefined });

  /** Drops whatever is unsaved. */
  reset(item: Item) {
    this.set({ item, draft: item.draft, error: undefined, clash: undefined, undo: undefined });
  }

  /** Takes in the server's latest state. */
  async refresh() {
    const theirs = await unwrap(
      api.GET("/api/library/{kind}/{item_id}", itemPath(this.state.item)),
    );
    if (!this.unsaved) return this.reset(theirs);
    const draft = merged(this.state.item.draft, this.state.draft, theirs.draft);
    this.set(draft ? { item: theirs, draft, undo: undefined } : { clash: theirs });
  }

  private async save(): Promise<Item> {
    while (this.unsaved) {
      const { item, draft, clash } = this.state;
      if (clash) throw new Error(`${clash.editor_name} has changed the same part as you.`);
      try {
        const body = { revision: item.revision, draft };
        const saved = await unwrap(
          api.PUT("/api/library/{kind}/{item_id}", { ...itemPath(item), body }),
        );
        this.set({ item: { ...saved, draft } });
      } catch (error) {
        if (!hasStatus(error, 409) || item.shipped) throw error;
        await this.refresh();
      }
    }
    this.set({ error: undefined });
    return this.state.item;
  }

  private saveAfter(ms: number) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush().catch(() => {}), ms);
  }

  private set(change: Partial<Saving>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
