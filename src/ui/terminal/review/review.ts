import type { Recording } from '../../../engine/run/recording';
import { takeOver } from '../../../engine/run/rerun';
import { Review, type ReviewedFight } from '../../../engine/run/review';
import type { Run } from '../../../engine/run/run';
import { gameOf } from '../../../games/catalogue';
import { markHelped, wouldLoseRank } from '../../../storage/runs/stored-run';
import { HELP_QUESTION } from '../../review-words';
import { confirm, tellingFaults } from '../kit/dialogs';
import type { Key } from '../kit/keyboard';
import type { Layer } from '../kit/layer';
import { Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import type { Hint } from '../kit/text';
import { ReviewPage } from './page';

/** The milliseconds of searching between two looks at the keyboard. */
const SLICE = 12;

/** The viewer, which is handed in because it opens reviews too. */
type Watch = (
  terminal: Terminal,
  recording: Recording,
  path: null,
  at: number,
  isPlaying: boolean,
) => Promise<Run | undefined>;

/** Marks a run as helped, asking first if that costs it its rank. Not true if the player says no, or the run can't be marked. */
function agrees(terminal: Terminal, under: Layer, path: string): Promise<boolean | undefined> {
  return tellingFaults(terminal, under, 'No review', async () => {
    if (wouldLoseRank(path) && !(await confirm(terminal, under, HELP_QUESTION))) return false;
    markHelped(path);
    return true;
  });
}

/** Opens on the fight that was lost, or else on the greatest gamble. */
function selectionOf({ fights }: Review): Selection<ReviewedFight> {
  const safety = ({ won, chance }: ReviewedFight): number => (won ? (chance ?? 1) : -1);
  const [worst] = fights.toSorted((a, b) => safety(a) - safety(b));
  return new Selection(
    fights.map((value) => ({ label: value.foe, value })),
    worst ? fights.indexOf(worst) : 0,
  );
}

function hintsFor({ obstacle }: Review, fight: ReviewedFight | undefined): Hint[] {
  const hints: (Hint | false | null | undefined)[] = [
    fight && ['↑↓', 'fight', 'down'],
    fight?.line && ['B', 'watch the best', 'b'],
    fight && ['W', 'watch yours', 'w'],
    fight && !obstacle && ['T', 'try it from the entry', 't'],
    ['Q', 'back', 'q'],
  ];
  return hints.filter((hint) => Array.isArray(hint));
}

/** The next key. Until it comes, the search goes on in slices. */
async function keyWhile(terminal: Terminal, page: Layer, search: Generator<void>): Promise<Key> {
  for (let isDone = false; !isDone && (await terminal.pause(page, 0)); ) {
    for (const end = performance.now() + SLICE; !isDone && performance.now() < end; )
      isDone = search.next().done === true;
  }
  return (await terminal.key(page)).toLowerCase();
}

/** Goes through a run's fights. `path` is the file to mark, should that be help. Returns a run if the player takes over. */
export async function review(
  terminal: Terminal,
  under: Layer,
  recording: Recording,
  path: string | null,
  watch: Watch,
): Promise<Run | undefined> {
  const reviewed = new Review(gameOf(recording.setup.game), recording);
  if (reviewed.isHelp && path !== null && !(await agrees(terminal, under, path))) return undefined;
  const selection = selectionOf(reviewed);
  const page = new ReviewPage(terminal.display, reviewed, selection, () =>
    hintsFor(reviewed, selection.current?.value),
  );
  for (const search = reviewed.search(); ; ) {
    const key = await keyWhile(terminal, page, search);
    if (key === 'q' || key === 'escape') return undefined;
    const isChosen = selection.press(key);
    const fight = selection.current?.value;
    if (!fight) continue;
    if (key === 't' && !reviewed.obstacle) return takeOver(reviewed.game, recording, fight.entry);
    const line = (key === 'b' || isChosen) && fight.line;
    const run = line
      ? await watch(terminal, reviewed.recordingOf(line), null, line.from, true)
      : (key === 'w' || isChosen) && (await watch(terminal, recording, null, fight.entry, true));
    if (run) return run;
  }
}
