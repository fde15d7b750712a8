import type { ActiveRun } from '../../../storage/runs/active-run';
import { wayOf } from '../keymap';
import type { Canvas } from '../kit/canvas';
import { popup } from '../kit/frame';
import type { Key } from '../kit/keyboard';
import { wrapRows } from '../kit/list';
import { read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { ASIDES } from './asides';
import { commandOf } from './choosing';
import { serveCounter } from './counter';
import { pageRows } from './help';
import { Sitting } from './sitting';
import { explore, walkTo } from './walking';

const STORY_WIDTH = 60;

async function act(sitting: Sitting, key: Key): Promise<unknown> {
  const action = sitting.keys.actionOf(key);
  const isAsked = sitting.view.question !== null;
  const answer = isAsked && sitting.keys.answerOf(key);
  if (answer) return sitting.send(answer);
  const aside = action && ASIDES[action];
  if (aside) return aside(sitting);
  if (/^(escape|click|wheelup|wheeldown)$/.test(key)) return;
  if (isAsked) return sitting.say(sitting.keys.whyNoAnswer(key));
  if (key.startsWith('square ')) return walkTo(sitting, Number(key.slice(7)));
  if (action === 'explore') return explore(sitting);
  if (action) {
    const command = await commandOf(sitting, action);
    return command && sitting.send(command);
  }
  return sitting.say(sitting.keys.whyIdle(key));
}

/** The last position stays up, and then the closing scene, each until a key that nobody presses by mistake. */
async function close(sitting: Sitting): Promise<void> {
  const { ending, outcome } = sitting.view;
  const rows = wrapRows(['', ending?.story ?? '', ''], STORY_WIDTH);
  const story = (canvas: Canvas): void => {
    sitting.paint(canvas);
    canvas.rows(popup(canvas, STORY_WIDTH, rows.length, outcome === 'won' ? 'Victory' : 'The end'), rows);
    canvas.hotspot({ x: 0, y: 0, width: canvas.width, height: canvas.height }, 'enter');
  };
  for (const paint of [sitting.paint, story]) {
    for (let key = ''; key !== 'enter' && key !== 'escape'; ) {
      key = await sitting.key(paint);
      if (sitting.keys.actionOf(key) === 'history') await ASIDES.history?.(sitting);
    }
  }
}

/** Plays until the run is over or the player quits. Returns true if they quit. */
export async function play(terminal: Terminal, active: ActiveRun, withIntro: boolean): Promise<boolean> {
  const sitting = new Sitting(terminal, active);
  const { run } = active;
  if (withIntro) sitting.closedBy(await read(terminal, run.game.title, pageRows(run.setup.game, 'intro')));
  if (sitting.view.question !== null) await terminal.discardTypeAhead();
  let last = '';
  while (!sitting.isQuitting && !run.isOver) {
    if (sitting.view.counter && sitting.view.question === null) {
      await serveCounter(sitting);
      continue;
    }
    const key = await sitting.key(sitting.paint);
    // A key that was already down when danger came does nothing until it is pressed afresh.
    const isRunningOn = terminal.hurried && (key === last || wayOf(sitting.keys.actionOf(key)));
    if (sitting.isAlarmed && isRunningOn) continue;
    sitting.isAlarmed = false;
    last = key;
    await act(sitting, key);
  }
  if (run.isOver) await close(sitting);
  return sitting.isQuitting;
}
