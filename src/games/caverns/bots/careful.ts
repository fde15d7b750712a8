import { Dice } from '../../../engine/dice';
import type { Advice, Bot } from '../../../engine/game';
import type { Direction } from '../../../engine/grid';
import { type Square, wayTowards } from '../../../engine/grid';
import { oddsOf, percent } from '../../../engine/odds';
import { counted, listed } from '../../../engine/words';
import { ARTEFACT_COUNT } from '../content/items';
import type { Monster } from '../creatures/monster';
import { Delve } from '../delve';
import { fleeCost } from '../encounter/edges';
import { prospectOf, pursuerOf } from '../encounter/walking';
import type { CaveId } from '../map/cave-map';
import { assumedEdgesAgainst, outlookOf } from '../outlook';
import { COMMANDS } from '../rules/commands';
import { targetsOf } from '../rules/fighting';
import { priceOfLeaving } from '../rules/leaving';
import type { Knowledge } from '../view/knowledge';
import { collecting, eating, shopping, tasting, tending } from './chores';
import { type Itinerary, itineraryOf } from './itinerary';
import { creep } from './ploys';
import { PRICE, priceOfFight } from './prices';
import { runningDown } from './runners';
import { type Effort, TacticSearch } from './search';
import type { Objective } from './trial';
import { replayed, type Tactic, Trial } from './trial';

/** What sets one planning bot apart from another. */
export interface BotProfile {
  effort: Effort;
  /** How many searches it makes, a move apart, before it settles for a chance below `content`. */
  searches: number;
  /** How many more it makes once it means to fight all the same. */
  lastResorts: number;
  content: number;
  /** It takes no fight below this, even to save its life. */
  least: number;
  /** Whether it searches caves when it has oil to spare. */
  isCurious: boolean;
  /** Bots with different numbers try different things. */
  variation: number;
  /** Whether it takes roundabout ways, and passes by every fight that it can. */
  strays: boolean;
}

export const PROFILES = {
  careful: {
    effort: { moves: 9000, enough: 0.985, ploys: true },
    searches: 4,
    lastResorts: 3,
    content: 0.96,
    least: 0,
    isCurious: true,
    variation: 0,
    strays: false,
  },
  recipe: {
    effort: { moves: 1500, enough: 0.985, ploys: false },
    searches: 1,
    lastResorts: 0,
    content: 0.85,
    least: 0,
    isCurious: true,
    variation: 0,
    strays: false,
  },
} satisfies Record<string, BotProfile>;

/** A tactic in hand, and the position from which its next command is to be played. */
interface ActiveTactic {
  objective: Objective;
  tactic: Tactic;
  position: string;
  /** The square that it was last played from, to step back to after a slip. */
  from: Square;
}

/** Leaving to come back for another try costs about this much oil, besides the wound. */
const RETRY = 16;
/** Searches that end so far short of what is wanted seldom differ, so two will do. */
const HOPELESS = 0.12;
/** Below this chance an unknown potion is worth the risk, since it can only lose so much. */
const DESPERATE = 0.75;
/** A way out that costs this much health is worth a search. */
const COSTLY = 4;
/** The most searches for a way out of one cave. */
const GETAWAYS = 10;
/** With this much oil to spare, a search costs less than it may bring. */
const PLENTY_OF_OIL = 130;

const positionOf = ({ state, company }: Delve): string =>
  `${state.cave} ${state.turn} ${state.player.at} ${state.player.lit} ${state.player.health} ${company.map(({ data }) => `${data.at} ${data.mood}`)}`;

function tellTactic({ chance, edges }: Tactic, foe: string): string {
  return edges.length > 0
    ? `${percent(chance)} against ${foe}, with ${listed(edges)}`
    : `${percent(chance)} against ${foe}`;
}

/** A move spent out of harm's way, before another search. */
function biding(delve: Delve, { data }: Monster): Advice {
  const trial = new Trial(delve.fork(), { foeId: data.id });
  creep(trial, trial.at);
  return { command: trial.commands[0] as string, reason: 'Take a moment: there should be a better way.' };
}

/** Plans each guard by searching the real rules, reads the map and the cues, and budgets its oil. */
export class CarefulBot implements Bot<Knowledge> {
  private active: ActiveTactic | undefined;
  private intended = '';
  /** The best of the earlier searches, which may still work. */
  private fallback: Tactic | null = null;
  /** The searches made since coming into this cave. */
  private visit = { turn: -1, searches: 0 };
  /** The best chance found against each foe with the gear of the time, and how often it has been left for later. */
  private readonly findings = new Map<string, { chance: number; putOff: number }>();
  /** The caves entered since it had lifted so many artefacts. */
  private trail: CaveId[] = [];
  private lifted = 0;

  constructor(private readonly profile: BotProfile) {}

  /** Whether it has come back to a foe, and again found no way to the odds that it wants. */
  get isBaffled(): boolean {
    return this.findings.values().some(({ putOff }) => putOff > 1);
  }

  advise(knowledge: Knowledge): Advice {
    const delve = new Delve(knowledge.setup, knowledge.state);
    const { question, cave, lifted } = delve.state;
    if (lifted.length !== this.lifted) [this.lifted, this.trail] = [lifted.length, []];
    if (this.trail.at(-1) !== cave) this.trail.push(cave);
    if (question?.command === this.intended) return { command: 'yes', reason: 'It is the best that there is.' };
    const advice = this.continueTactic(delve) ?? shopping(delve) ?? tending(delve) ?? this.chooseGoal(delve, knowledge);
    this.intended = advice.command;
    if (!question) return advice;
    this.active = undefined;
    return advice.command === question.command
      ? { ...advice, command: 'yes' }
      : { command: 'no', reason: `Better to ${advice.command}.` };
  }

  /** The next command of the tactic in hand, if that still holds or can be mended. */
  private continueTactic(delve: Delve): Advice | undefined {
    const { active } = this;
    const foe = delve.creature(active?.objective.foeId ?? null);
    this.active = undefined;
    if (!active || !foe) return undefined;
    const tactic = active.position === positionOf(delve) ? active.tactic : this.repaired(delve, active);
    return tactic && this.playTactic(delve, foe, tactic, active.objective);
  }

  private repaired(delve: Delve, { objective, tactic, from }: ActiveTactic): Tactic | undefined {
    const { at } = delve.state.player;
    const [back, again] = [`step ${wayTowards(at, from)}`, this.intended];
    const tries = [tactic.commands, [again, ...tactic.commands], [back, again, ...tactic.commands]];
    return tries
      .map((commands) => replayed(delve, objective, commands) ?? undefined)
      .find((each) => each && each.chance >= tactic.chance - 0.005);
  }

  private playTactic(
    delve: Delve,
    foe: Monster,
    tactic: Tactic,
    objective: Objective = { foeId: foe.data.id },
  ): Advice {
    const [command, ...commands] = tactic.commands;
    const aim = objective.exit ? `the way past ${foe.title}` : tellTactic(tactic, foe.title);
    if (command === undefined && objective.exit) return { command: `go ${objective.exit}`, reason: `Now: ${aim}.` };
    if (command === undefined) {
      const meal = tactic.chance < 0.98 && eating(delve, 3, 'Health will better the odds.');
      if (meal) this.active = { objective, tactic, position: '', from: delve.state.player.at };
      return meal || { command: 'attack', reason: `Now: ${aim}.` };
    }
    const trial = new Trial(delve.fork(), objective);
    trial.play(command);
    this.active = {
      objective,
      tactic: { ...tactic, commands },
      position: positionOf(trial.delve),
      from: delve.state.player.at,
    };
    return { command, reason: `In ${counted(tactic.commands.length, 'move')}, ${aim}.` };
  }

  private findingFor({ player, state }: Delve, { data }: Monster): string {
    const { attack, defence } = player.fighter();
    return `${data.id} ${attack} ${defence} ${state.word.length}`;
  }

  private chooseGoal(delve: Delve, knowledge: Knowledge): Advice {
    const chanceFound = (foe: Monster): number | undefined => this.findings.get(this.findingFor(delve, foe))?.chance;
    const plot = (): Itinerary => itineraryOf(delve, knowledge, { chanceFound, trail: this.trail }, this.profile);

    const isPrizeHere = delve.isArtefactLooseIn(delve.state.cave);
    const [holder] = targetsOf(delve).filter((one) => delve.prizeOf(one));
    const isFree = !delve.isFoeHere || (isPrizeHere && !holder && !pursuerOf(delve));
    const chore = isFree && (runningDown(delve, this.profile.effort.ploys) ?? collecting(delve, false));
    if (chore) return chore;
    const { errand, spareOil } = plot();
    const quarry = errand?.cave === delve.state.cave ? holder : undefined;
    const stalk = quarry && this.planFight(delve, quarry, spareOil, () => plot().errand?.cave === delve.state.cave);
    return stalk ?? this.cornered(delve) ?? this.optionalFight(delve, isPrizeHere) ?? this.leaving(delve, plot());
  }

  /** Undefined if the foe is better left for now. */
  private planFight(delve: Delve, foe: Monster, spareOil: number, isStillBest: () => boolean): Advice | undefined {
    const { effort, searches, lastResorts, content, least, variation } = this.profile;
    const { state } = delve;
    const meal = eating(delve, 5, 'Eat before a fight like this.');
    if (meal) return meal;
    const count = this.countSearch(delve);
    // The oil that is spare has had this fight's relighting taken off already.
    const objective = { foeId: foe.data.id, oilNeeded: state.player.oil - spareOil - delve.player.relightCost };
    const found = new TacticSearch(delve, objective, new Dice('search', variation, state.turn, count)).run(effort);
    const tactic = this.bestOf(delve, objective, found);
    const chance = tactic?.chance ?? 0;
    if (tactic && chance >= content) return this.playTactic(delve, foe, tactic);

    const isCalm = !pursuerOf(delve);
    if (isCalm && count < (chance < content - HOPELESS ? Math.min(2, searches) : searches)) {
      this.fallback = tactic;
      return biding(delve, foe);
    }
    const key = this.findingFor(delve, foe);
    const putOff = this.findings.get(key)?.putOff ?? 0;
    const hoped = outlookOf(delve, foe, assumedEdgesAgainst(foe));
    const finding = { chance: isCalm ? chance : hoped, putOff };
    this.findings.set(key, finding);
    const isRetryWorth =
      effort.ploys && putOff < 2 && spareOil > RETRY && (hoped - chance) * PRICE.life > (isCalm ? 4 : 1.5) * RETRY;
    const canLeave = isCalm || priceOfLeaving(delve, state.back).wound < state.player.health;
    const leaves = chance < least || (canLeave && putOff < 3 && (isRetryWorth || !isStillBest()));
    if (!leaves && isCalm && count < searches + lastResorts) {
      this.fallback = tactic;
      return biding(delve, foe);
    }
    const sip = !leaves && chance < DESPERATE && tasting(delve);
    if (sip) return sip;
    finding.putOff++;
    return tactic && !leaves ? this.playTactic(delve, foe, tactic) : undefined;
  }

  private bestOf(delve: Delve, objective: Objective, found: Tactic | null): Tactic | null {
    const earlier = this.fallback && replayed(delve, objective, this.fallback.commands);
    this.fallback = null;
    return earlier && earlier.price < (found?.price ?? Infinity) ? earlier : found;
  }

  /** With no flight to be survived, any pursuer is worth a plan. */
  private cornered(delve: Delve): Advice | undefined {
    const pursuer = pursuerOf(delve);
    if (!pursuer?.canBeFoughtBy(delve.player) || fleeCost(delve, pursuer) < delve.state.player.health) return undefined;
    const meal = eating(delve, 1, 'Its blow would kill you as you are.');
    return meal ?? this.planFight(delve, pursuer, 0, () => true);
  }

  /** A fight that the quest doesn't need is taken if it is cheaper than getting by. */
  private optionalFight(delve: Delve, isInTheWay: boolean): Advice | undefined {
    const [foe] = targetsOf(delve);
    if (!foe?.isHostile || foe.data.master !== null || foe.isRunner || foe.isKeeper) return undefined;
    const terms = !delve.isGuard(foe) && prospectOf(delve, foe);
    if (!terms) return undefined;
    const odds = oddsOf(terms.duel);
    const wound = fleeCost(delve, foe);
    const nuisance = foe.isAlert ? wound * PRICE.health * (foe.kind === 'hunter' || foe.has('follows') ? 4 : 2) : 0;
    const isVital = delve.prizeOf(foe) || isInTheWay || (foe.isAlert && wound >= delve.state.player.health);
    if (this.profile.strays && !isVital) return undefined;
    const stake = isVital ? PRICE.life : foe.data.carries.length * PRICE.loot;
    const wounds = (delve.state.player.health - terms.duel.player.health) * PRICE.health;
    if (odds.win < this.profile.least || priceOfFight(odds) + wounds > nuisance + stake + 1) return undefined;
    const meal = odds.win < 0.99 && eating(delve, 4, 'Health will better the odds.');
    return (
      meal || { command: 'attack', reason: `It is cheaper than getting by: ${percent(odds.win)} against ${foe.title}.` }
    );
  }

  /** Undefined if it finds nothing better than to go now. */
  private planGetaway(delve: Delve, exit: Direction, wound: number): Advice | undefined {
    const foe = delve.company.find((one) => one.isKeeper) ?? pursuerOf(delve) ?? delve.company.find((one) => one.isBig);
    if (!foe || this.countSearch(delve) > GETAWAYS) return undefined;
    const objective = { foeId: foe.data.id, exit };
    const { effort, variation } = this.profile;
    // The search is as long as the wound is grave.
    const moves = effort.moves * Math.min(1, wound / delve.state.player.health) ** 2;
    const dice = new Dice('getaway', variation, delve.state.turn, this.visit.searches);
    const tactic = new TacticSearch(delve, objective, dice).run({ ...effort, moves });
    return tactic?.commands.length ? this.playTactic(delve, foe, tactic, objective) : undefined;
  }

  /** Gives the number of searches made in this cave, counting a new one. */
  private countSearch({ state: { turn } }: Delve): number {
    if (this.visit.turn !== turn) this.visit = { turn, searches: 0 };
    return ++this.visit.searches;
  }

  private leaving(delve: Delve, { exit, why, isBiding, spareOil }: Itinerary): Advice {
    const { player, state } = delve;
    const { wound, barredBy } = priceOfLeaving(delve, exit);
    const snack = barredBy && eating(delve, 1, 'There is nothing left to save it for.');
    if (snack) return snack;
    const getaway = wound >= Math.min(COSTLY, state.player.health) && this.planGetaway(delve, exit, wound);
    if (getaway) return getaway;
    if (barredBy)
      return this.visit.searches < GETAWAYS
        ? biding(delve, barredBy)
        : { command: 'attack', reason: 'There is no way past.' };
    const meal = wound >= state.player.health && eating(delve, 1, 'Leaving would kill you as you are.');
    if (meal) return meal;
    const canDouse = state.player.lit && COMMANDS.actions(delve, 'lamp').length > 0;
    if (wound > 0 && canDouse && !pursuerOf(delve) && player.canSpareRelighting) {
      const dark = delve.fork();
      dark.state.player.lit = false;
      const saved = wound - priceOfLeaving(dark, exit).wound;
      const isWorthIt =
        saved > 0 &&
        (wound >= state.player.health || saved * PRICE.health + 4 > player.relightCost * (spareOil > 20 ? 1 : 2));
      if (isWorthIt) return { command: 'lamp', reason: 'In the dark you can slip by.' };
    }
    const hasPlenty =
      this.profile.isCurious &&
      spareOil > PLENTY_OF_OIL &&
      player.artefacts < ARTEFACT_COUNT &&
      delve.dragon?.data.heading !== state.cave;
    if ((isBiding || hasPlenty) && COMMANDS.actions(delve, 'examine').length > 0) {
      return {
        command: 'examine',
        reason: isBiding ? 'Let the Dragon move first.' : 'You have oil to spare for a search.',
      };
    }
    return { command: `go ${exit}`, reason: why };
  }
}
