import { GAME_IDS, VOW_NAMES, type VowName } from '../../../engine/game';
import type { PastRun } from '../../../engine/run/scores';
import { dailySeed } from '../../../engine/run/setup';
import { shareOf, VOWS, vowsOf } from '../../../engine/vows';
import { counted } from '../../../engine/words';
import { gameOf } from '../../../games/catalogue';
import { bestVowsKept, dailyStreak } from '../../feats';
import { choose, type Option, Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { type Row, span } from '../kit/text';

/** The daily streak and the best vows kept, for those who have either. */
export function featsOf(runs: PastRun[]): string[] {
  const [streak, best] = [dailyStreak(runs, dailySeed(new Date())), bestVowsKept(runs)];
  return [
    ...(streak > 0 ? [`Daily streak: ${counted(streak, 'day')}`] : []),
    ...(best ? [`Best vows: +${shareOf(best)}%, ${vowsOf(best).join(', ')}`] : []),
  ];
}

const byGame = (say: (game: (typeof GAME_IDS)[number]) => string | undefined): Row[] =>
  GAME_IDS.flatMap((game) => {
    const said = say(game);
    return said ? [span(gameOf(game).title, 'title'), said, ''] : [];
  });

function optionsFor(vows: VowName[]): Option<VowName | undefined>[] {
  const totals = byGame((game) => `${vowsOf({ game, vows }).join(', ') || 'No vows'}: +${shareOf({ game, vows })}%`);
  return [
    ...VOW_NAMES.map((name) => ({
      label: `[${vows.includes(name) ? 'x' : ' '}] ${name.padEnd(12)}+${VOWS[name].share}%`,
      detail: [...byGame((game) => VOWS[name].terms[game]), span(`Adds ${VOWS[name].share}% to the score.`, 'good')],
      value: name,
    })),
    { label: 'Done', detail: totals, value: undefined, startsGroup: true },
  ];
}

/** Enter takes a vow or takes it back. A run is bound by those that its game has. */
export async function askVows(terminal: Terminal, taken: VowName[]): Promise<VowName[]> {
  const selection = new Selection<VowName | undefined>([]);
  for (let vows = taken; ; ) {
    selection.options = optionsFor(vows);
    const name = await choose(terminal, 'Vows', selection);
    if (!name) return vows;
    vows = vows.includes(name) ? vows.filter((other) => other !== name) : [...vows, name];
  }
}
