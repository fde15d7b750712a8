import type { Dice } from '../../../engine/dice';
import { type Direction, type Square, stepsApart } from '../../../engine/grid';
import { eating, gleaning, shopping, tending } from '../bots/chores';
import { sneaking } from '../bots/sneaking';
import { ARTEFACT_COUNT } from '../content';
import { creatureOf } from '../creatures/creature-of';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isArtefact } from '../items/loot';
import type { CaveId } from '../map/cave-map';
import { attackCommand } from '../rules/fighting';
import { safeRoutes } from '../rules/travelling';
import type { CavernsView } from '../view/view';
import { canCreepUp, firstWin, healthLeft } from './omens';

/** How many turns it will wait for a foe's dice to fall right. */
const PATIENCE = 12;
/** The health that an ambush must save to be worth the oil of dousing. */
const WORTH_DOUSING = 7;

/** Where to be, and on which turn. */
interface Appointment {
  cave: CaveId;
  turn: number;
}

/** One try at a seed, by a player who sees the dice. Whims make each try go about it differently. */
export class Seer {
  /** Turns added to each creature's appointment, by its id, when choosing whom to go for. */
  private readonly dislikes: number[];
  private exit = { turn: -1, command: '' };

  constructor(
    private readonly dice: Dice,
    private readonly whimsy: number,
    creatures: number,
  ) {
    this.dislikes = Array.from({ length: creatures }, () => dice.roll(0, whimsy));
  }

  choose(delve: Delve, view: CavernsView): string {
    if (delve.state.question) return 'yes';
    const { knowledge } = view.facts;
    const chore = shopping(view) ?? tending(knowledge);
    if (chore) return chore.command;

    const foes = delve.company.filter((one) => one.isHostile);
    const threat = delve.challenger ?? foes.find((one) => one.isAlert);
    const foe = threat ?? foes.find((one) => one.data.carries.some(isArtefact));
    const blow = foe?.canBeFoughtBy(delve.player) ? this.fighting(delve, view, foe) : undefined;
    const isPrizeHere = delve.here.data.items.some(({ item }) => isArtefact(item));
    const find = !threat && (foes.length === 0 || isPrizeHere) ? gleaning(knowledge) : undefined;
    return blow ?? find?.command ?? this.leaving(delve, view, foes, threat);
  }

  /** Undefined if the fight is better left. */
  private fighting(delve: Delve, view: CavernsView, foe: Monster): string | undefined {
    const { turn, player } = delve.state;
    const headOn = healthLeft(delve, foe, turn, false, player.health);
    const isNear = stepsApart(player.at, foe.data.at) <= 1;
    const canAmbush = !foe.isAlert && (isNear || !player.lit || canCreepUp(delve, foe, turn));
    const ambush = canAmbush ? healthLeft(delve, foe, turn, true, player.health) : 0;
    const attack = attackCommand(delve, foe);
    if (!foe.data.carries.some(isArtefact)) {
      const nuisance = foe.fleeCost(delve.player) * (foe.data.roams ? 4 : 1);
      return headOn > Math.max(0, player.health - nuisance - 1) ? attack : undefined;
    }
    if (Math.max(headOn, ambush) === 0) {
      return firstWin(delve, foe, turn, turn) && !foe.isAlert
        ? eating(view.facts.knowledge, 1, '')?.command
        : undefined;
    }
    if (isNear || (headOn > 0 && ambush - headOn < WORTH_DOUSING)) return attack;
    return player.lit ? 'lamp' : (sneaking(view, foe.data.at, '')?.command ?? attack);
  }

  private leaving(delve: Delve, view: CavernsView, foes: Monster[], threat: Monster | undefined): string {
    const { state } = delve;
    if (this.exit.turn !== state.turn) this.exit = { turn: state.turn, command: this.onward(delve, foes) };
    const { command } = this.exit;
    const mouth = delve.here.mouth(command.replace('go ', '') as Direction) as Square;
    const meal = threat && threat.fleeCost(delve.player) >= state.player.health && eating(view.facts.knowledge, 1, '');
    const creep = !threat && foes.length > 0 && sneaking(view, mouth, '');
    return (meal || creep || { command }).command;
  }

  private onward(delve: Delve, foes: Monster[]): string {
    const { state, tunnels } = delve;
    const { cave, turn } = this.appointment(delve);
    const route = safeRoutes(delve)[cave];
    const isWhim = this.dice.chance(this.whimsy);
    const isEarly = !route?.first || state.turn + route.length < turn;
    const canSearch = foes.length === 0 && delve.here.canBeSearched;
    if ((isWhim || isEarly) && canSearch) return 'examine';
    const way = isWhim || !route?.first ? this.dice.pick(tunnels.from(state.cave)) : route.first;
    return `go ${way.direction}`;
  }

  /** The soonest artefact to be had, or home once there are none left. */
  private appointment(delve: Delve): Appointment {
    const { state, player, tunnels, entrance } = delve;
    const soonest = (cave: CaveId): number => state.turn + (tunnels.distance(state.cave, cave) || 2);
    const lying = Object.keys(state.caves).find((cave) => delve.cave(cave).items.some(({ item }) => isArtefact(item)));
    const place = player.artefacts === ARTEFACT_COUNT ? entrance : lying;
    if (place) return { cave: place, turn: state.turn };

    const holders = state.creatures.filter(({ carries }) => carries.some(isArtefact)).map(creatureOf);
    const fights = holders
      .filter((foe) => foe.canBeFoughtBy(player))
      .map((foe) => {
        const { cave, id } = foe.data;
        const turn = firstWin(delve, foe, soonest(cave), soonest(cave) + PATIENCE) ?? Infinity;
        return { cave, turn, rank: Math.min(turn, state.turn + 3 * PATIENCE) + (this.dislikes[id] ?? 0) };
      });
    return fights.sort((a, b) => a.rank - b.rank)[0] ?? { cave: entrance, turn: state.turn };
  }
}
