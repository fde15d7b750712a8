import { type Area, union } from '../../engine/area';
import { Dice } from '../../engine/dice';
import type { Square } from '../../engine/grid';
import { isOpen } from '../../engine/ground';
import { BLOCKED, Distances } from '../../engine/paths';
import { type Gifts, giftsOf } from '../../heroes/gifts';
import { creatureOf } from './creatures/creature-of';
import type { Monster } from './creatures/monster';
import type { CavernsEvent, Fate } from './events';
import type { Item } from './items/item';
import { itemOf } from './items/kinds';
import { LOW_OIL } from './lantern';
import { Location } from './location';
import type { CaveId } from './map/cave-map';
import { Player } from './player';
import { TUNING, type Tuning } from './skills';
import type { CaveData, CavernsSetup, ItemData, State } from './state';
import { Tunnels } from './tunnels';

/** A run in hand for the length of one command: its plain state, the classes over it, and what has happened. */
export class Delve {
  readonly events: CavernsEvent[] = [];
  readonly player: Player;
  readonly tunnels: Tunnels;

  constructor(
    readonly setup: CavernsSetup,
    readonly state: State,
  ) {
    this.player = new Player(state.player);
    this.tunnels = Tunnels.of(setup.content.map);
  }

  get tuning(): Tuning {
    return TUNING[this.setup.skill];
  }

  get gifts(): Gifts {
    return giftsOf(this.setup.hero);
  }

  get entrance(): CaveId {
    return this.setup.content.map.entrance;
  }

  get here(): Location {
    return this.location(this.state.cave);
  }

  /** Everyone in the player's cave. */
  get company(): Monster[] {
    return this.creaturesIn(this.state.cave);
  }

  get challenger(): Monster | undefined {
    return this.state.challenger === null
      ? undefined
      : this.company.find((one) => one.data.id === this.state.challenger);
  }

  dice(...label: (string | number)[]): Dice {
    return new Dice(this.setup.seed, this.setup.skill, ...label);
  }

  tell(event: CavernsEvent): void {
    this.events.push(event);
  }

  end(fate: Fate): void {
    this.state.fate = fate;
    this.tell({ type: 'ended', fate, cave: this.here.cave.name });
  }

  loseOil(amount: number): void {
    const { player } = this.state;
    if (player.oil >= LOW_OIL && player.oil - amount < LOW_OIL) this.tell({ type: 'guttering' });
    player.oil = Math.max(0, player.oil - amount);
  }

  cave(id: CaveId): CaveData {
    return this.state.caves[id] as CaveData;
  }

  location(id: CaveId): Location {
    return new Location(this.tunnels.cave(id), this.cave(id), id === this.entrance, () => this.dice('cave', id));
  }

  creaturesIn(cave: CaveId): Monster[] {
    return this.state.creatures.filter((data) => data.cave === cave).map(creatureOf);
  }

  creatureAt(square: Square): Monster | undefined {
    const found = this.state.creatures.find((data) => data.at === square && data.cave === this.state.cave);
    return found && creatureOf(found);
  }

  item(data: ItemData): Item {
    const { looks, player } = this.state;
    return itemOf(data, (potion) => [
      looks[potion] ?? '',
      player.tasted.includes(potion) || this.player.has('learned'),
    ]);
  }

  /** Raises what the player knows of a cave to at least this level. */
  learn(cave: CaveId, known: number): void {
    this.cave(cave).known = Math.max(this.cave(cave).known, known);
  }

  sight(): Area {
    return this.here.sightFrom(this.state.player.at, this.player.light);
  }

  /** Commits what is in sight to memory. */
  look(): Area {
    const { layout } = this.here;
    const sight = this.sight();
    layout.seen = union(layout.seen, sight);
    return sight;
  }

  /** The way from one square of this cave to another, round whoever stands still between if that is possible. */
  waysTo(goal: Square, walker: Square): Distances {
    const { grid } = this.here.layout;
    // Going round those who move too would set both sides circling a pillar for ever.
    const taken = this.company.filter((one) => !(one.isAlert && one.isHostile)).map((one) => one.data.at);
    const toll = (square: Square): number => (!isOpen(grid, square) ? BLOCKED : taken.includes(square) ? 9 : 1);
    return new Distances([goal], toll, walker);
  }
}
