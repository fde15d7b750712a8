import { isRefusal } from '../../../engine/game';
import { cached } from '../../../engine/memo';
import type { NarratedEvent } from '../../../engine/run/move';
import type { Line, Tone, View } from '../../../engine/view';
import { ANY_TIME } from '../../../storage/key-bindings';
import type { RunInPlay } from '../../../storage/runs/active-run';
import { Keymap } from '../keymap';
import type { Key } from '../kit/keyboard';
import type { Layer } from '../kit/layer';
import { read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { hintRow } from '../kit/text';
import { type Log, logOf } from '../panes/log';
import { showFullMap } from '../panes/map';
import { showFights } from '../run-screen/fight';
import { RunLayer } from '../run-screen/run-layer';
import { asideOf, type ScreenState } from '../run-screen/screen-state';
import { helpRows } from './help';
import { lastLine, offeredActions } from './last-line';
import { Tips } from './tips';

const spoken = (events: readonly NarratedEvent[]): number => events.filter(({ text }) => text).length;

/** One run at the keyboard: what is on the screen, and what every part of play has in common. */
export class PlaySession {
  readonly keys: Keymap;
  readonly layer: RunLayer;
  isQuitting = false;
  /** Set by a move that should stop a held key. */
  isAlarmed = false;
  /** Something said to the player that is no part of the run, such as a refusal. It lasts until the next move. */
  private remark: Line | null = null;
  /** How many lines of the log are the latest move's, or the latest walk's. */
  private fresh: number;
  /** The log pane's lines, with any remark. Most moves add none, and then it stays the very same. */
  private log: Log;
  private actions: string[];
  private readonly tips: Tips;
  private readonly paneKeys: ScreenState['keys'];
  private readonly lastLine = cached((actions: string[], width: number) =>
    lastLine(this.keys, this.active.run.setup.name, actions, width),
  );

  constructor(
    readonly terminal: Terminal,
    readonly active: RunInPlay,
    hasTips = terminal.settings.tips,
  ) {
    const { run, notice } = active;
    this.keys = Keymap.of(run.setup.game, terminal.settings.keys);
    const [inspect, history, look] = [this.keys.label('inspect'), this.keys.label('history'), this.keys.label('look')];
    this.paneKeys = { inspect, history, look };
    this.layer = new RunLayer(terminal.display, () => this.state);
    this.fresh = spoken(run.events);
    this.actions = offeredActions(this.keys, run.view, []);
    this.tips = new Tips(run.setup.game, hasTips);
    this.tips.notice(run.events);
    this.remark = notice ? { text: notice, tone: 'cue' } : null;
    this.log = this.latestLog();
  }

  get view(): View {
    return this.active.run.view;
  }

  get state(): ScreenState {
    const { view, keys, log } = this;
    const { run, race } = this.active;
    const tip = view.ending || view.question ? null : this.tips.current;
    return {
      setup: run.setup,
      view,
      log,
      tip: tip ? keys.filledIn(tip) : undefined,
      rival: race?.standingText(view) ?? undefined,
      aside: asideOf(view),
      keys: this.paneKeys,
      lastLine: (width) =>
        view.ending
          ? hintRow([['Enter', 'to go on', 'enter']])
          : this.lastLine(view.question === null ? this.actions : ['yes', 'no'], width),
    };
  }

  /** What to keep in sight while the player aims. */
  get aimingTip(): string | undefined {
    return this.state.tip;
  }

  say(text: string, tone: Tone = 'plain'): void {
    this.remark = { text, tone };
    this.fresh = 0;
    this.log = this.latestLog();
  }

  /** Plays a command. Returns false if it was refused. `continues` keeps the last move's lines bright. */
  async send(command: string, continues = false): Promise<boolean> {
    const { view, active, terminal } = this;
    const result = active.play(command);
    if (isRefusal(result)) {
      this.say(result.refused);
      return false;
    }
    const hasFight = result.some(({ type }) => type === 'fight');
    this.isAlarmed = hasFight || this.view.question !== null || result.some(({ tone }) => tone === 'danger');
    if (hasFight) {
      const log = logOf(active.run.log.slice(0, active.run.log.length - spoken(result)), 0);
      const before = { ...this.state, view, log, lastLine: () => hintRow([['Any key', 'skips']]) };
      await showFights(terminal, this.layer, before, result, 1);
    }
    const wasFresh = this.fresh > 0 || this.remark !== null;
    this.remark = active.race?.split(view, this.view) ?? null;
    this.fresh = spoken(result) + (continues ? this.fresh : 0);
    if (this.fresh > 0 || this.remark || wasFresh) this.log = this.latestLog();
    const isArrival = result.some(({ type }) => type === 'place');
    this.actions = offeredActions(this.keys, this.view, isArrival ? [] : this.actions, view);
    this.tips.notice(result);
    if (this.view.question !== null) await terminal.discardTypeAhead();
    return true;
  }

  /** The next key for a layer, with map, help and quit seen to. Quitting reads as Escape, to close every layer. */
  async key(layer: Layer = this.layer.showing()): Promise<Key> {
    while (!this.isQuitting) {
      const pressed = this.terminal.key(layer);
      // The frame has been sent by now.
      this.active.recordSoon?.();
      const key = await pressed;
      const action = this.keys.actionOf(key) ?? '';
      if (!ANY_TIME.includes(action)) return key;
      await this.anyTime(action);
    }
    return 'escape';
  }

  /** The key that closes a page does nothing more, unless it is the one that quits. */
  closedBy(key: Key): void {
    this.isQuitting ||= this.keys.actionOf(key) === 'quit';
  }

  private latestLog(): Log {
    const log = logOf(this.active.run.log, this.fresh);
    return this.remark ? { ...log, fresh: [...log.fresh, this.remark] } : log;
  }

  private async anyTime(action: string): Promise<void> {
    const { terminal, view, active, keys } = this;
    if (action === 'quit') this.isQuitting = true;
    else if (action === 'map') this.closedBy(await showFullMap(terminal, 'Map', view.chart));
    else this.closedBy(await read(terminal, 'Help', helpRows(active.run.setup.game, keys, terminal.settings.ascii)));
  }
}
