import { type Line, type Outcome, scoreOf, type View } from '../view';
import { capitalise, counted } from '../words';
import type { Recording } from './recording';

/** How a run stood as a turn ended. It names no place and no foe, so it gives nothing of the world away. */
interface RivalStanding {
  turn: number;
  prizes: number;
  health: number;
  outcome: Outcome;
}

/** A run reduced to what a race needs. */
interface RaceRecord {
  standings: RivalStanding[];
  /** The turn at which each prize was first held. */
  splits: number[];
}

function raceRecordOf(recording: Recording): RaceRecord {
  const record: RaceRecord = { standings: [], splits: [] };
  for (const [, { progress, meters, outcome }] of recording.views()) {
    if (!progress) continue;
    const { turn, prizes } = progress;
    if (record.standings.at(-1)?.turn === turn) record.standings.pop();
    record.standings.push({ turn, prizes, health: meters[0]?.value ?? 0, outcome });
    while (record.splits.length < prizes) record.splits.push(turn);
  }
  return record;
}

/** A win beats any loss, as in the scores. */
function merit({ outcome, ending }: View): [won: number, score: number] {
  return [Number(outcome === 'won'), ending ? scoreOf(ending) : 0];
}

/** A game played against the recording of a rival's. */
export class Race {
  readonly name: string;
  /** Under other rules the seed gives another world, so only the results compare. */
  readonly notice: string | null;
  private readonly record: RaceRecord;

  constructor(
    private readonly rival: Recording,
    rules: number,
  ) {
    const isSameWorld = rival.rules === rules;
    this.name = rival.setup.name;
    this.record = isSameWorld ? raceRecordOf(rival) : { standings: [], splits: [] };
    this.notice = isSameWorld
      ? null
      : `${this.name} played under rules ${rival.rules}, and these are rules ${rules}: the seed gives another world, so only the results compare.`;
  }

  /** How the rival stood at the turn that the player has reached; null if that can't be told. */
  standingAt({ progress }: View): RivalStanding | null {
    const { standings } = this.record;
    if (!progress) return null;
    // There is at most one standing to a turn, so none further along can be early enough.
    let index = Math.min(progress.turn, standings.length - 1);
    while ((standings[index]?.turn ?? 0) > progress.turn) index--;
    return standings[index] ?? null;
  }

  /** The same in a few words, such as "Ada: 2 artefacts, 17 health". */
  standingText(view: View): string | null {
    const standing = this.standingAt(view);
    if (!standing || !view.progress) return null;
    const { turn, prizes, health, outcome } = standing;
    const hasEnded = standing === this.record.standings.at(-1) && (outcome !== 'playing' || turn < view.progress.turn);
    const end = `${outcome === 'playing' ? 'stopped' : outcome} at turn ${turn}`;
    return `${this.name}: ${counted(prizes, view.progress.prize)}, ${hasEnded ? end : `${health} health`}`;
  }

  /** What to say if the move between these views won a prize. */
  split(before: View, { progress }: View): Line | null {
    if (!progress || this.notice || progress.prizes <= (before.progress?.prizes ?? 0)) return null;
    const { turn, prize, prizes } = progress;
    const theirs = this.record.splits[prizes - 1];
    const told = (tone: Line['tone'], gap: string): Line => ({
      tone,
      text: `${capitalise(prize)} ${prizes} at turn ${turn}: ${gap} ${this.name}.`,
    });
    if (theirs === undefined) return told('good', 'more than');
    if (theirs === turn) return told('plain', 'level with');
    const gap = counted(Math.abs(theirs - turn), 'turn');
    return theirs > turn ? told('good', `${gap} ahead of`) : told('bad', `${gap} behind`);
  }

  /** For when the player's run is over: a table with a heading row, whose columns are a label, the player and the rival. */
  sideBySide(own: Recording): { rows: string[][]; verdict: string } {
    const both = [own, this.rival];
    const views = both.map(({ last }) => last.view);
    const splits = [raceRecordOf(own).splits, this.record.splits];
    const row = (label: string, cells: (string | number | undefined)[]): string[] => [
      label,
      ...cells.map((cell) => `${cell ?? '-'}`),
    ];
    const prize = capitalise(views[0]?.progress?.prize ?? '');
    const rows = [
      ['', 'You', this.name],
      row(
        'Result',
        views.map(({ outcome }) => (outcome === 'playing' ? 'unfinished' : outcome)),
      ),
      row(
        'Score',
        views.map(({ ending }) => (ending ? scoreOf(ending) : undefined)),
      ),
      row(
        'Turns',
        views.map(({ progress }) => progress?.turn),
      ),
      row(
        'Moves',
        both.map(({ length }) => length),
      ),
      ...Array.from({ length: Math.max(...splits.map(({ length }) => length)) }, (_, index) =>
        row(
          `${prize} ${index + 1}, at turn`,
          splits.map((turns) => turns[index]),
        ),
      ),
      ...(both.some(({ marks }) => marks.length > 0)
        ? [
            row(
              'Unranked',
              both.map(({ marks }) => marks[0]),
            ),
          ]
        : []),
    ];
    return { rows, verdict: this.verdict(own.last.view) };
  }

  private verdict(own: View): string {
    const theirs = this.rival.last.view;
    if (!theirs.ending) return `${this.name} has not finished.`;
    const [[won, score], [rivalWon, rivalScore]] = [merit(own), merit(theirs)];
    const lead = won - rivalWon || score - rivalScore;
    if (lead === 0) return `You and ${this.name} are level.`;
    const margin = won === rivalWon ? ` by ${counted(Math.abs(lead), 'point')}` : '';
    return lead > 0 ? `You beat ${this.name}${margin}.` : `${this.name} beat you${margin}.`;
  }
}
