import { beside } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { kindSeenAt } from '../../../engine/view';
import type { ActiveRun } from '../../../storage/runs/active-run';
import { walk } from '../../walking';
import type { Goal } from '../../ways';
import { wayOf } from '../keymap';
import { message } from '../kit/dialogs';
import type { Key } from '../kit/keyboard';
import { read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { commandOf } from './choosing';
import { serveCounter } from './counter';
import { FREE_ACTIONS } from './free-actions';
import { pageRows } from './help';
import { PlaySession } from './play-session';

const STEP_PAUSE = 20;
const IGNORED: Key[] = ['click', 'wheelup', 'wheeldown'];

/** Any key ends the walk. */
async function walkTo(session: PlaySession, goal: Goal): Promise<void> {
  const { terminal, active, layer } = session;
  let isUnderWay = false;
  for (const step of walk(active.run, goal)) {
    if (typeof step !== 'string') return session.say(step.refused);
    if (!(await session.send(step, isUnderWay)) || session.isAlarmed) return;
    if (terminal.settings.animation && !(await terminal.pause(layer.showing(), STEP_PAUSE))) return;
    isUnderWay = true;
  }
}

/** Escape means no, unless it stands for quitting, or a no would end the run, as it does on a room's way out. */
function answerBy({ keys, view, isQuitting }: PlaySession, key: Key): string | undefined {
  if (key !== 'escape') return keys.answerOf(key);
  const isOut = view.outcome === 'won' && view.figures.some(({ kind, at }) => kind === 'exit' && at === view.player);
  return isQuitting || isOut ? undefined : 'no';
}

/** Does what a key stands for. */
export async function act(session: PlaySession, key: Key): Promise<unknown> {
  const { keys, view } = session;
  const action = keys.actionOf(key) ?? '';
  const answer = view.question !== null && answerBy(session, key);
  if (answer) return session.send(answer);
  if (FREE_ACTIONS[action]) return FREE_ACTIONS[action](session);
  if (IGNORED.includes(key)) return;
  if (view.question !== null) return session.say(keys.whyNoAnswer(key));
  if (key === 'escape') return;
  if (key.startsWith('square ')) return walkTo(session, Number(key.slice(7)));
  if (action === 'explore') return walkTo(session, 'unknown');
  const control = keys.control(action);
  if (!control) return session.say(keys.whyIdle(key));
  // A step leaves nothing to choose.
  const command = wayOf(action) ? control.commands[0] : await commandOf(session, control);
  return command && session.send(command);
}

/** The last position stays up, and then the closing story, each until a key that nobody presses by mistake. */
async function close(session: PlaySession): Promise<void> {
  const { ending, outcome } = session.view;
  const position = session.layer.showing();
  const story = message(
    position,
    outcome === 'won' ? 'Victory' : 'The end',
    [ending?.story ?? ''],
    [['Enter', 'to go on', 'enter']],
  );
  for (const layer of [position, story]) {
    for (let key = ''; key !== 'enter' && key !== 'escape'; ) {
      key = await session.key(layer);
      if (session.keys.actionOf(key) === 'history') await FREE_ACTIONS.history?.(session);
    }
  }
}

function needsCareAhead({ keys, view }: PlaySession, key: Key): boolean {
  const way = wayOf(keys.actionOf(key));
  const next = way ? beside(view.player, way) : null;
  return next !== null && GROUND[kindSeenAt(view, next)].needsCare;
}

/** Plays until the run is over or the player quits. Returns true if they quit. */
export async function play(terminal: Terminal, active: ActiveRun, withIntro: boolean): Promise<boolean> {
  const session = new PlaySession(terminal, active);
  const { run } = active;
  active.onTrouble = (message: string): void => {
    session.say(message, 'danger');
    terminal.redraw();
  };
  if (withIntro) session.closedBy(await read(terminal, run.game.title, pageRows(run.setup.game, 'intro')));
  if (session.view.question !== null) await terminal.discardTypeAhead();
  let last = '';
  while (!session.isQuitting && !run.isOver) {
    if (session.view.counter && session.view.question === null) {
      await serveCounter(session, session.view.counter);
      continue;
    }
    const key = await session.key();
    // A key that was already down when danger came does nothing until it is pressed afresh.
    const isRunningOn = terminal.latest.isHurried && (key === last || wayOf(session.keys.actionOf(key)));
    if (isRunningOn && (session.isAlarmed || (key === last && needsCareAhead(session, key)))) continue;
    session.isAlarmed = false;
    last = key;
    await act(session, key);
  }
  if (run.isOver) await close(session);
  return session.isQuitting;
}
