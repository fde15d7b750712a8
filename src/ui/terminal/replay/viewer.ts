import type { Recording } from '../../../engine/run/recording';
import { takeOver, whyNoRerun } from '../../../engine/run/rerun';
import type { Run } from '../../../engine/run/run';
import { gameOf } from '../../../games/catalogue';
import { ask } from '../kit/ask';
import { confirm } from '../kit/confirm';
import type { Key } from '../kit/keyboard';
import { read } from '../kit/pager';
import type { Stage, Terminal } from '../kit/terminal';
import { paintFullMap } from '../panes/chart';
import { showFights } from '../panes/fight';
import { packInFull } from '../panes/pack';
import { packTitle } from '../panes/status';
import { keyTable } from '../play/help';
import { Projector } from './projector';

const HISTORY = 500;
const STRIDE = 20;

const HELP = keyTable([
  ['Space', 'play or stop'],
  ['← →', 'a move back or on'],
  ['PgUp/Dn', `${STRIDE} moves back or on`],
  ['Home', 'the first move'],
  ['End', 'the last move'],
  ['G', 'go to a move by its number'],
  ['[ ]', 'the fight before or after'],
  [', .', 'the cave before or after'],
  ['↑ ↓', 'faster or slower'],
  ['R', 'reveal what was hidden'],
  ['T', 'take over, unranked'],
  ['M', 'the map as it then stood'],
  ['I', 'the pack as it then stood'],
  ['J', 'the messages so far'],
  ['Click', 'seek on the timeline'],
  ['Q', 'leave the replay'],
]);

async function goTo(projector: Projector, terminal: Terminal): Promise<void> {
  const { length } = projector.recording;
  const answer = await ask(terminal, projector.paint, {
    title: 'Go to move',
    suggestion: `${projector.move}`,
    problemWith: (text) => (/^\d+$/.test(text) && Number(text) <= length ? null : `Type a number from 0 to ${length}.`),
  });
  if (answer !== undefined) projector.seek(Number(answer));
}

async function reveal(projector: Projector, terminal: Terminal): Promise<void> {
  const question = 'This run is unfinished, and would never rank. Reveal it?';
  if (!projector.wouldSpoil || (await confirm(terminal, projector.paint, question))) projector.toggleReveal();
}

const SYNONYMS: Record<Key, Key> = {
  4: 'left',
  6: 'right',
  8: 'up',
  2: 'down',
  '+': 'up',
  '=': 'up',
  '-': 'down',
  '<': 'left',
  '>': 'right',
  wheelup: 'left',
  wheeldown: 'right',
  '?': 'h',
};

const CONTROLS: Record<Key, (projector: Projector, terminal: Terminal) => unknown> = {
  ' ': (projector) => projector.togglePlaying(),
  left: (projector) => projector.seek(projector.move - 1),
  right: (projector) => projector.seek(projector.move + 1),
  pageup: (projector) => projector.seek(projector.move - STRIDE),
  pagedown: (projector) => projector.seek(projector.move + STRIDE),
  home: (projector) => projector.seek(0),
  end: (projector) => projector.seek(projector.recording.length),
  up: (projector) => projector.shift(1),
  down: (projector) => projector.shift(-1),
  '[': (projector) => projector.jump('fight', -1),
  ']': (projector) => projector.jump('fight', 1),
  ',': (projector) => projector.jump('place', -1),
  '.': (projector) => projector.jump('place', 1),
  g: goTo,
  r: reveal,
  m: ({ view }, terminal) => terminal.key((canvas) => paintFullMap(canvas, 'Map', view.chart)),
  i: ({ view }, terminal) => read(terminal, packTitle(view), packInFull(view)),
  j: ({ recording, move }, terminal) => read(terminal, 'Messages', recording.logAt(move, HISTORY), true),
  h: (_, terminal) =>
    read(terminal, 'Watching a run', ['', ...HELP, '', '  On the timeline, × is a fight and ┼ is a new cave or room.']),
};

/** Plays on until a key is pressed or the recording runs out. */
export async function roll(terminal: Stage, projector: Projector): Promise<void> {
  const { recording } = projector;
  while (projector.isPlaying && (await terminal.pause(projector.paint, projector.dwell))) {
    const before = projector.scene;
    projector.move = Math.min(recording.length, projector.move + 1);
    projector.isPlaying = projector.move < recording.length;
    await showFights(terminal, before, recording.eventsAt(projector.move), projector.speed, projector.paintControls);
  }
}

/** Shows a recording, playing from the start or stopped at a move. Returns a run if the viewer takes over. */
export async function watch(
  terminal: Terminal,
  recording: Recording,
  path: string | null,
  at?: number,
): Promise<Run | undefined> {
  const game = gameOf(recording.setup.game);
  const projector = new Projector(recording, path);
  if (at === undefined) projector.togglePlaying();
  else projector.seek(at);
  for (;;) {
    await roll(terminal, projector);
    const pressed = (await terminal.key(projector.paint)).toLowerCase();
    const key = SYNONYMS[pressed] ?? pressed;
    projector.remark = null;
    if (key === 'q' || key === 'escape') return undefined;
    if (key === 't') {
      projector.remark = projector.view.ending ? 'The run is over here. Step back first.' : whyNoRerun(game, recording);
      if (!projector.remark) return takeOver(game, recording, projector.move);
    } else if (key.startsWith('move ')) projector.seek(Number(key.slice(5)));
    else await CONTROLS[key]?.(projector, terminal);
  }
}
