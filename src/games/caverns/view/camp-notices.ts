import { bearing, type Square } from '../../../engine/grid';
import type { Forecast, Line, Tone } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { hears } from '../encounter/perception';
import { closeWith } from '../encounter/walking';
import { hasHearers, heedsWord, knownTricks, stancesIn, talkOf } from '../encounter/word';
import { line } from '../narration/encounter';
import { noiseOfFight, targetsOf } from '../rules/fighting';

/** The longest notice that fits the pane. */
const WIDTH = 37;

/** As many to a line as fit. */
function listing(tone: Tone, opening: string, words: readonly string[]): Line[] {
  if (words.length === 0) return [];
  const textOf = (count: number): string => `${opening} ${words.slice(0, count).join(', ')}.`;
  let count = words.length;
  while (count > 1 && textOf(count).length > WIDTH) count--;
  return [line(tone, textOf(count)), ...listing(tone, opening, words.slice(count))];
}

const goodsOf = ({ types }: Delve, { data, hasStores }: Monster): string[] =>
  hasStores ? data.carries.slice(0, 2).map(({ type }) => types.item(type).short) : [];

function storesOf(delve: Delve): Line[] {
  const bearer = delve.company.find(({ hasStores, isRunner }) => hasStores && !isRunner);
  return bearer ? [line('good', `Laden ${bearer.name} has ${goodsOf(delve, bearer).join(', ')}.`)] : [];
}

/** If the fight that is asked about, or else on show, is with a helper: whether its master would hear that, or the walk to it. */
function overhearing(delve: Delve): Line[] {
  const reason = delve.state.question?.reason;
  const foe = targetsOf(delve).find(({ title }) => reason?.about !== 'fight' || title === reason.foe)?.data;
  if (!foe || delve.creature(foe.master)?.isAlert !== false) return [];
  const trial = delve.fork();
  const master = closeWith(trial, trial.creature(foe.id) as Monster) && trial.creature(foe.master);
  const wouldHear = master && (master.isAlert || hears(trial, master, noiseOfFight(trial)));
  return wouldHear ? [line('bad', `This fight would rouse ${master.title}.`)] : [];
}

/** Short enough to tell two runners apart within a notice, as in "3N 2E". */
const briefBearing = (from: Square, to: Square): string =>
  bearing(from, to).replace(/ ([nsew])[a-z]+,?/g, (_, initial: string) => initial.toUpperCase());

/** Who is running with what, and whether the nearest can be caught as things stand. */
function runnersOf(delve: Delve, odds: Forecast | null): Line[] {
  const runners = targetsOf(delve).filter(({ isRunner }) => isRunner);
  const loads = runners.flatMap((one) => {
    const who = `${one.name} ${briefBearing(delve.state.player.at, one.data.at)}`;
    return [...listing('cue', `${who} tells of`, one.data.tricks), ...listing('good', `${who}:`, goodsOf(delve, one))];
  });
  const [nearest] = runners;
  if (!nearest || odds) return loads;
  return [
    ...loads,
    line('quiet', nearest.canAct ? 'Too far to catch, unless tripped.' : 'Too far to catch, even tripped.'),
  ];
}

/** One that hunts by ear goes to a stone whatever it has heard, and a charm dazzles anyone. */
const wisdomOf = (delve: Delve, { senses }: Monster): string[] =>
  knownTricks(delve).map((trick) => {
    if (trick === 'dazzle') return 'dazzle (lamp)';
    return trick === 'stones' && senses.footsteps > 0 ? 'stones (helpers)' : trick;
  });

/** What this camp has heard, what it would pass on if it fell to the fight on show, and who has its stores. */
export function campNotices(delve: Delve, odds: Forecast | null): Line[] {
  const guard = delve.company.find((one) => heedsWord(delve, one));
  const stances = guard && odds?.foe === guard.name && hasHearers(delve) ? stancesIn(odds.edges) : [];
  return [
    ...overhearing(delve),
    ...listing('bad', 'Wise to', guard ? wisdomOf(delve, guard) : []),
    ...listing('quiet', 'Word would spread of', [...new Set([...talkOf(delve), ...stances])]),
    ...storesOf(delve),
    ...runnersOf(delve, odds),
  ];
}
