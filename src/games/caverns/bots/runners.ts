import { aimed } from '../../../engine/aim';
import type { Advice } from '../../../engine/game';
import { oddsOf } from '../../../engine/odds';
import type { Delve } from '../delve';
import { prospectOf } from '../encounter/walking';
import { targetsOf } from '../rules/fighting';
import { PRICE, priceOfFight, priceOfWord } from './prices';
import { Trial } from './trial';

/** No runner is worth a worse fight than this. */
const SURE = 0.995;
/** What a runner tells is lost for good, which costs about so many times as much as word to one camp. */
const LASTING = 4;

/** What attacking now would gain, by stopping a runner. */
function gainOfAttack(delve: Delve): number {
  const [foe] = targetsOf(delve);
  const terms = foe?.isRunner && prospectOf(delve, foe);
  if (!terms) return 0;
  const odds = oddsOf(terms.duel);
  const stake =
    LASTING * priceOfWord(foe.data.tricks) +
    (foe.hasStores ? PRICE.meal + PRICE.use : foe.data.carries.length * PRICE.loot);
  const wounds = delve.state.player.health - terms.duel.player.health;
  return odds.win < SURE ? 0 : stake - priceOfFight(odds) - wounds * PRICE.health;
}

/** Goes after a runner, with a stone to trip it if `ploys` allows, when that is worth the price. */
export function runningDown(delve: Delve, ploys: boolean): Advice | undefined {
  const runners = delve.company.filter(({ isRunner }) => isRunner);
  if (runners.length === 0) return undefined;
  if (gainOfAttack(delve) > 0) return { command: 'attack', reason: 'It can be stopped before it gets away.' };
  for (const { data, title } of ploys ? runners : []) {
    const trial = new Trial(delve.fork(), { foeId: data.id });
    const command = aimed('throw stone', trial.at, data.at);
    if (trial.play(command) && gainOfAttack(trial.delve) > PRICE.stone)
      return { command, reason: `Trip ${title}, and it can be caught.` };
  }
  return undefined;
}
