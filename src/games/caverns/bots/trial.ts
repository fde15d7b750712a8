import { aimed } from '../../../engine/aim';
import { isRefusal } from '../../../engine/game';
import { beside, DIRECTIONS, type Direction, isDirection, isEdge, OPPOSITE, type Square } from '../../../engine/grid';
import { oddsOf } from '../../../engine/odds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { spendMove, takeStep } from '../encounter/time';
import { prospectOf } from '../encounter/walking';
import { hasHearers, stancesIn } from '../encounter/word';
import { COMMANDS } from '../rules/commands';
import { targetsOf } from '../rules/fighting';
import { priceOfLeaving } from '../rules/leaving';
import type { CaveAction } from '../rules/verb';
import { PRICE, priceOfFight, priceOfWord, wealthOf } from './prices';

/** To beat a foe; or, with an `exit`, to get past it and leave by that side. */
export interface Objective {
  foeId: number;
  exit?: Direction;
  /** What the rest of the run will burn. */
  oilNeeded?: number;
}

/** Some moves, tried on a fork by the real rules. */
export class Trial {
  constructor(
    readonly delve: Delve,
    readonly objective: Objective,
    readonly commands: string[] = [],
  ) {}

  /** Undefined once it is beaten, or gone. */
  get foe(): Monster | undefined {
    return this.delve.creature(this.objective.foeId);
  }

  get at(): Square {
    return this.delve.state.player.at;
  }

  /** The square to close in on. */
  get mark(): Square {
    const { exit } = this.objective;
    return exit ? this.delve.here.threshold(exit) : (this.foe?.data.at ?? this.at);
  }

  /** What is left to spend, less the moves that it has taken. */
  get wealth(): number {
    return wealthOf(this.delve, this.objective.oilNeeded) - this.commands.length * PRICE.move;
  }

  /** It has stepped to and fro twice, as when it dodges one charge after another. */
  get isDithering(): boolean {
    const { commands } = this;
    const [last, before] = [commands.at(-1) as string, commands.at(-2)];
    return BACK[last] === before && commands.at(-3) === last && commands.at(-4) === before && before !== undefined;
  }

  branch(): Trial {
    return new Trial(this.delve.fork(), this.objective, this.commands.slice());
  }

  /** Null waits. The square must be open and empty. */
  move(way: Direction | null): void {
    this.commands.push(way ? STEPS[way] : 'wait');
    if (way) takeStep(this.delve, beside(this.at, way) as Square);
    else spendMove(this.delve);
  }

  perform(action: CaveAction, target: Square = this.at): void {
    this.commands.push(action.aim ? aimed(action.command, this.at, target) : action.command);
    action.perform(target);
  }

  /** False if the command would be refused, or would leave the cave or start a fight. */
  play(command: string): boolean {
    const [verb, way = ''] = command.split(' ');
    const next = verb === 'step' && isDirection(way) ? (beside(this.at, way) as Square) : null;
    if (next !== null && (isEdge(next) || this.delve.creatureAt(next))) return false;
    const found = COMMANDS.find(this.delve, command);
    if (!isRefusal(found)) this.perform(found.action, found.target);
    return !isRefusal(found) && !this.delve.state.fate;
  }
}

export const STEPS = Object.fromEntries(DIRECTIONS.map((way) => [way, `step ${way}`])) as Record<Direction, string>;
const BACK = Object.fromEntries(DIRECTIONS.map((way) => [STEPS[way], STEPS[OPPOSITE[way]]]));

/** Some moves, and then the attack or the tunnel, unless a trap has done the work. */
export interface Tactic {
  commands: string[];
  chance: number;
  edges: string[];
  /** All that it is likely to cost, the risk included. */
  price: number;
}

/** To a search, a flight that wounds is as good as this chance: worth bettering, but no disaster. */
const LIMPING = 0.9;

function getawayOf({ delve, commands }: Trial, exit: Direction, spent: number): Tactic {
  const { wound } = priceOfLeaving(delve, exit);
  const isFatal = wound >= delve.state.player.health;
  const price = spent + (isFatal ? PRICE.life : wound * PRICE.health);
  return { commands, chance: isFatal ? 0 : wound > 0 ? LIMPING : 1, edges: [], price };
}

/** The tactic that ends by attacking or leaving now; null if `attack` would fight somebody else. `wealth` is as the trial began. */
export function tacticOf(trial: Trial, wealth: number): Tactic | null {
  const { delve, foe, commands, objective } = trial;
  const spent = wealth - trial.wealth;
  if (objective.exit) return getawayOf(trial, objective.exit, spent);
  if (!foe)
    return trial.delve.state.creatures.some(({ id }) => id === objective.foeId)
      ? null
      : { commands, chance: 1, edges: [], price: spent };
  const terms = targetsOf(delve)[0]?.data === foe.data && prospectOf(delve, foe);
  if (!terms) return null;
  const odds = oddsOf(terms.duel);
  const wounds = delve.state.player.health - terms.duel.player.health;
  const talk = foe.has('learns') && hasHearers(delve) ? priceOfWord(stancesIn(terms.edges)) : 0;
  const edges = terms.edges.filter(({ side }) => side === 'player').map(({ name }) => name);
  return { commands, chance: odds.win, edges, price: spent + talk + wounds * PRICE.health + priceOfFight(odds) };
}

/** What some commands would come to from here, if they can all be played. */
export function replayed(delve: Delve, objective: Objective, commands: readonly string[]): Tactic | null {
  const trial = new Trial(delve.fork(), objective);
  const { wealth } = trial;
  return commands.every((command) => trial.play(command)) ? tacticOf(trial, wealth) : null;
}
