import { isRefusal } from '../../../engine/game';
import type { NarratedEvent } from '../../../engine/run/move';
import type { Line, Tone, View } from '../../../engine/view';
import type { ActiveRun } from '../../../storage/runs/active-run';
import { Keymap } from '../keymap';
import { type Canvas, span } from '../kit/canvas';
import type { Key } from '../kit/keyboard';
import { read } from '../kit/pager';
import type { Paint, Terminal } from '../kit/terminal';
import { paintFullMap } from '../panes/chart';
import { showFights } from '../panes/fight';
import { noticesOf, paintScene, type Scene } from '../panes/scene';
import { helpRows } from './help';
import { paintPrompt } from './prompt';
import { Tips } from './tips';

const spoken = (events: readonly NarratedEvent[]): number => events.filter(({ text }) => text).length;

/** One spell at the keyboard with one run: what is on the screen, and what every panel of play has in common. */
export class Sitting {
  readonly keys: Keymap;
  isQuitting = false;
  /** Set by a move that should stop a held key. */
  isAlarmed = false;
  /** Something said to the player that is no part of the run, such as a refusal. It lasts until the next move. */
  remark: Line | null = null;
  private fresh: number;
  private readonly tips: Tips;

  constructor(
    readonly terminal: Terminal,
    readonly active: ActiveRun,
  ) {
    const { run, notice } = active;
    this.keys = Keymap.of(run.setup.game, terminal.settings.keys);
    this.fresh = spoken(run.events);
    this.tips = new Tips(run.setup.game, terminal.settings.tips);
    this.tips.notice(run.events);
    if (notice) this.say(notice, 'cue');
    active.onTrouble = (message: string): void => {
      this.say(message, 'danger');
      terminal.redraw();
    };
  }

  get view(): View {
    return this.active.run.view;
  }

  get scene(): Scene {
    const { view, keys, remark } = this;
    const { setup, log } = this.active.run;
    const tip = view.ending || view.question ? null : this.tips.current;
    return {
      setup,
      view,
      log: remark ? [...log, remark] : log,
      fresh: remark ? 1 : Math.min(this.fresh, log.length),
      notices: [...noticesOf(view), ...(tip ? [span(`Tip: ${keys.filledIn(tip)}`, 'place')] : [])],
      descriptionRows: 2,
      focus: view.player,
      keys: { inspect: keys.label('inspect'), history: keys.label('history') },
    };
  }

  readonly paint: Paint = (canvas: Canvas): void => {
    paintPrompt(canvas, paintScene(canvas, this.scene), this.active.run.setup.name, this.keys, this.view);
  };

  say(text: string, tone: Tone = 'plain'): void {
    this.remark = { text, tone };
  }

  /** Plays a command. Returns its events, or null if it was refused. `continues` keeps the last move's lines bright. */
  async send(command: string, continues = false): Promise<NarratedEvent[] | null> {
    const { view } = this;
    const result = this.active.play(command);
    if (isRefusal(result)) {
      this.say(result.refused);
      return null;
    }
    this.remark = null;
    this.fresh = spoken(result) + (continues ? this.fresh : 0);
    this.tips.notice(result);
    const hasFight = result.some(({ type }) => type === 'fight');
    this.isAlarmed = hasFight || this.view.question !== null || result.some(({ tone }) => tone === 'danger');
    if (hasFight) {
      const { scene } = this;
      const log = scene.log.slice(0, scene.log.length - spoken(result));
      await showFights(
        this.terminal,
        { ...scene, view, log, fresh: 0, focus: view.player },
        result,
        1,
        (canvas, line) => paintPrompt(canvas, line, scene.setup.name, this.keys, { ...view, question: null }),
      );
    }
    if (this.view.question !== null) await this.terminal.discardTypeAhead();
    return result;
  }

  /** The next key for a panel, with map, help and quit seen to. Quitting reads as Escape, to close every panel. */
  async key(paint: Paint): Promise<Key> {
    while (!this.isQuitting) {
      const key = await this.terminal.key(paint);
      const isAnswer = this.view.question !== null && this.keys.answerOf(key);
      if (isAnswer || !(await this.anyTime(this.keys.actionOf(key)))) return key;
    }
    return 'escape';
  }

  /** The key that closes a page does nothing more, unless it is the one that quits. */
  closedBy(key: Key): void {
    this.isQuitting ||= this.keys.actionOf(key) === 'quit';
  }

  private async anyTime(action: string | undefined): Promise<boolean> {
    const { terminal, view } = this;
    if (action === 'quit') this.isQuitting = true;
    else if (action === 'map') this.closedBy(await terminal.key((canvas) => paintFullMap(canvas, 'Map', view.chart)));
    else if (action === 'help')
      this.closedBy(await read(terminal, 'Help', helpRows(this.active.run.setup.game, this.keys)));
    else return false;
    return true;
  }
}
