import { FileFault } from '../../../engine/faults';
import type { Recording } from '../../../engine/run/recording';
import { takeOver, whyNoRerun } from '../../../engine/run/rerun';
import { Run } from '../../../engine/run/run';
import { gameOf } from '../../../games/catalogue';
import { newSetup } from '../../../storage/new-setup';
import { loadProfile } from '../../../storage/profile';
import { rivalSetup } from '../../../storage/runs/friends';
import { ask, confirm } from '../kit/dialogs';
import type { Key } from '../kit/keyboard';
import { read } from '../kit/pager';
import type { Animator, Terminal } from '../kit/terminal';
import { showFullMap } from '../panes/map';
import { showPack } from '../panes/pack';
import { keyTable } from '../play/help';
import { review } from '../review/review';
import { showFights } from '../run-screen/fight';
import { saying } from '../run-screen/screen-state';
import { Playback } from './playback';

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
  ['F', 'review the fights'],
  ['T', 'take over, unranked'],
  ['V', 'race it, from the start'],
  ['M', 'the map as it then stood'],
  ['I', 'the pack as it then stood'],
  ['J', 'the messages so far'],
  ['Click', 'seek on the timeline'],
  ['Q', 'leave the replay'],
]);

async function goTo(playback: Playback, terminal: Terminal): Promise<void> {
  const { length } = playback.recording;
  const answer = await ask(terminal, playback.layer.showing(), {
    title: 'Go to move',
    suggestion: `${playback.move}`,
    problemWith: (text) => (/^\d+$/.test(text) && Number(text) <= length ? null : `Type a number from 0 to ${length}.`),
  });
  if (answer !== undefined) playback.seek(Number(answer));
}

/** For before the run is played through again, which can take a second or two. */
function showBusy(playback: Playback, terminal: Terminal): void {
  terminal.show(playback.layer.showing({ aside: saying('Replay', () => ['Playing the run through…']) }));
}

async function reveal(playback: Playback, terminal: Terminal): Promise<void> {
  const question = 'This run is unfinished, and would never rank. Reveal it?';
  if (playback.wouldSpoil && !(await confirm(terminal, playback.layer.showing(), question))) return;
  showBusy(playback, terminal);
  playback.toggleReveal();
}

/** A new run of the same game, with this one as its rival. */
function raceAgainst(playback: Playback): Run | undefined {
  try {
    playback.remark = playback.path === null ? 'Open a run from Replays to race it.' : null;
    if (playback.path === null) return undefined;
    const sameAs = rivalSetup(playback.path);
    return Run.start(gameOf(sameAs.game), newSetup({ game: sameAs.game, name: loadProfile().name, sameAs }));
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    playback.remark = error.message;
    return undefined;
  }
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

const CONTROLS: Record<Key, (playback: Playback, terminal: Terminal) => unknown> = {
  ' ': (playback) => playback.togglePlaying(),
  left: (playback) => playback.seek(playback.move - 1),
  right: (playback) => playback.seek(playback.move + 1),
  pageup: (playback) => playback.seek(playback.move - STRIDE),
  pagedown: (playback) => playback.seek(playback.move + STRIDE),
  home: (playback) => playback.seek(0),
  end: (playback) => playback.seek(playback.recording.length),
  up: (playback) => playback.changeSpeed(1),
  down: (playback) => playback.changeSpeed(-1),
  '[': (playback) => playback.jump('fight', -1),
  ']': (playback) => playback.jump('fight', 1),
  ',': (playback) => playback.jump('place', -1),
  '.': (playback) => playback.jump('place', 1),
  g: goTo,
  r: reveal,
  m: ({ view }, terminal) => showFullMap(terminal, 'Map', view.chart),
  i: ({ view }, terminal) => showPack(terminal, view.pack),
  j: ({ recording, move }, terminal) => read(terminal, 'Messages', recording.logAt(move, HISTORY), true),
  h: (_, terminal) =>
    read(terminal, 'Watching a run', ['', ...HELP, '', '  On the timeline, × is a fight and ┼ is a new cave or room.']),
};

/** Plays on until a key is pressed or the recording runs out. */
export async function playOnward(animator: Animator, playback: Playback): Promise<void> {
  const { recording } = playback;
  while (playback.isPlaying && (await animator.pause(playback.layer.showing(), playback.dwell))) {
    const before = playback.state;
    playback.move = Math.min(recording.length, playback.move + 1);
    playback.isPlaying = playback.move < recording.length;
    await showFights(animator, playback.layer, before, recording.eventsAt(playback.move), playback.speed);
  }
}

/** Shows a recording, from the start or from a move. Returns a run if the viewer takes over or races it. */
export async function watch(
  terminal: Terminal,
  recording: Recording,
  path: string | null,
  at?: number,
  isPlaying = at === undefined,
): Promise<Run | undefined> {
  const game = gameOf(recording.setup.game);
  const playback = new Playback(terminal.display, recording, path);
  playback.seek(at ?? 0);
  if (isPlaying) playback.togglePlaying();
  for (;;) {
    await playOnward(terminal, playback);
    const pressed = (await terminal.key(playback.layer.showing())).toLowerCase();
    const key = SYNONYMS[pressed] ?? pressed;
    playback.remark = null;
    if (key === 'q' || key === 'escape') return undefined;
    if (key === 't') {
      playback.remark = playback.view.ending ? 'The run is over here. Step back first.' : whyNoRerun(game, recording);
      if (playback.remark) continue;
      showBusy(playback, terminal);
      return takeOver(game, recording, playback.move);
    } else if (key === 'v') {
      const race = raceAgainst(playback);
      if (race) return race;
    } else if (key === 'f') {
      playback.isPlaying = false;
      const run = await review(terminal, playback.layer.showing(), recording, path, watch);
      if (run) return run;
    } else if (key.startsWith('move ')) playback.seek(Number(key.slice(5)));
    else await CONTROLS[key]?.(playback, terminal);
  }
}
