import type { Advice } from '../../../engine/game';
import { type Square, stepsApart } from '../../../engine/grid';
import { type Odds, percent } from '../../../engine/odds';
import { DART } from '../creatures/thief';
import { AVERAGE_BURN } from '../lantern';
import type { FoeFact, Knowledge, Presence } from '../view/facts';
import type { CavernsView } from '../view/view';
import { answering, eating, gleaning, shopping, tending } from './chores';
import { type Plan, planOf } from './plan';
import { chanceToBear, sneaking } from './sneaking';

// The bot weighs everything in oil.
const LIFE = 600;
const HEALTH = 2;
const LOOT = 6;
/** One who stands between the bot and its errand will still be there at the next try, and is fought at these odds. */
const FAIR_CHANCE = 0.8;

type Foe = FoeFact & Presence;

const priceOf = ({ win, cost }: Odds): number => (1 - win) * LIFE + cost * HEALTH;

/** Fleeing and coming back for another ambush. The less oil is spare, the dearer it is. */
function retryPrice(knowledge: Knowledge, plan: Plan, foe: Foe): number {
  const oil = AVERAGE_BURN * 2 + knowledge.relightCost * 1.5;
  const scarcity = plan.spareOil > 40 ? 0.7 : plan.spareOil > 20 ? 1.5 : plan.spareOil > 10 ? 5 : 15;
  const tries = 1 / chanceToBear(knowledge, 0, knowledge.footfall);
  return foe.fleeCost >= knowledge.health ? Infinity : (oil * scarcity + foe.fleeCost * HEALTH) * tries;
}

const tellChance = ({ win }: Odds): string =>
  `your chance is ${percent(win)}${win < 0.5 ? ', but nothing looks better' : ''}`;

function striking(knowledge: Knowledge, foe: Foe, odds: Odds, reason: string): Advice {
  const meal =
    odds.win < 0.99 && eating(knowledge, odds.win < 0.9 ? 2 : 4, 'Health will better the odds of this fight.');
  return meal || { command: foe.attack, reason: `${reason}, and ${tellChance(odds)}.` };
}

function fleeing(knowledge: Knowledge, plan: Plan, foe: Foe): Advice {
  const meal = foe.fleeCost >= knowledge.health && eating(knowledge, 1, 'Fleeing would kill you as you are.');
  if (meal) return meal;
  if (foe.odds && foe.fleeCost >= knowledge.health)
    return striking(knowledge, foe, foe.odds.headOn, 'Fleeing would kill you');
  const odds = foe.odds ? `A fight with ${foe.title} isn't worth it now.` : `You can't fight ${foe.title} yet.`;
  return { command: `go ${plan.exit}`, reason: `${odds} ${plan.why}` };
}

/** Whether a fight that the quest doesn't need is cheaper than getting by. */
function isWorthwhile(foe: Foe, odds: Odds): boolean {
  const nuisance = foe.role === 'thief' || foe.role === 'fighter' ? 4 : 2;
  return priceOf(odds) <= foe.fleeCost * HEALTH * nuisance + foe.carries.length * LOOT;
}

function facing(knowledge: Knowledge, plan: Plan, foe: Foe): Advice {
  if (!foe.odds) return fleeing(knowledge, plan, foe);
  const { headOn, ambush } = foe.odds;
  const isQuarry = plan.errand?.foe?.id === foe.id;
  const isWorthIt = isQuarry
    ? priceOf(headOn) <= priceOf(ambush) + retryPrice(knowledge, plan, foe)
    : isWorthwhile(foe, headOn) || (plan.errand?.cave === knowledge.cave && headOn.win >= FAIR_CHANCE);
  return isWorthIt ? striking(knowledge, foe, headOn, 'Fleeing would cost more') : fleeing(knowledge, plan, foe);
}

function stalking(view: CavernsView, plan: Plan, foe: Foe, { ambush, headOn }: NonNullable<Foe['odds']>): Advice {
  const { knowledge } = view.facts;
  const stake =
    Math.min(priceOf(headOn) - priceOf(ambush), retryPrice(knowledge, plan, foe) * 1.5) / (plan.spareOil > 20 ? 1 : 3);
  const reason = `Creep up on ${foe.title}: from ambush ${tellChance(ambush)}.`;
  const isNear = stepsApart(view.player, foe.at) <= 1;
  const creep = !isNear && stake > 1 && sneaking(view, foe.at, reason, foe, stake);
  return creep || striking(knowledge, foe, ambush, 'Strike while you are unseen');
}

function venturing(view: CavernsView): Advice {
  const { knowledge, company } = view.facts;
  const plan = planOf(knowledge);
  const foes = company
    .map((one): Foe => Object.assign({}, knowledge.foes.find(({ id }) => id === one.id) as FoeFact, one))
    .filter(({ role }) => role !== 'trader')
    .sort((a, b) => b.fleeCost - a.fleeCost);
  const leaving = { command: `go ${plan.exit}`, reason: plan.why };

  const threat = foes.find(({ id }) => id === knowledge.challenger) ?? foes.find(({ mood }) => mood === 'alert');
  const isThiefComing = threat?.role === 'thief' && foes.length === 1 && !threat.isLaden;
  if (isThiefComing && stepsApart(view.player, threat.at) > DART)
    return { command: 'wait', reason: 'Let her come, and strike first.' };
  if (threat) return facing(knowledge, plan, threat);
  const prey =
    foes.find(({ id }) => id === plan.errand?.foe?.id) ??
    foes.find((foe) => foes.length === 1 && foe.odds && isWorthwhile(foe, foe.odds.ambush));
  if (prey?.odds) return stalking(view, plan, prey, prey.odds);
  const prize = knowledge.loose.find(({ cave, item }) => cave === knowledge.cave && item.isArtefact);
  if (foes.length > 0 && !prize) {
    const mouth = knowledge.mouths[plan.exit] as Square;
    return sneaking(view, mouth, `Slip by, to the ${plan.exit}. ${plan.why}`) ?? leaving;
  }

  const chore = gleaning(knowledge);
  if (chore) return chore;
  const canLinger = knowledge.canSearch && knowledge.dragonHeading !== knowledge.cave;
  if (canLinger && plan.isBiding) return { command: 'examine', reason: 'Let the Dragon move first.' };
  if (canLinger && plan.isForaging) return { command: 'examine', reason: 'You have oil to spare for a search.' };
  return leaving;
}

/** Sneaks, reads the odds and the cues, and budgets its oil. */
export function careful(view: CavernsView): Advice {
  const { knowledge } = view.facts;
  return answering(knowledge, shopping(view) ?? tending(knowledge) ?? venturing(view));
}
