import { Dice } from '../../engine/dice';
import { DIRECTIONS, type Grid, type Square } from '../../engine/grid';
import type { Noise } from '../../engine/noise';
import { hasVowed } from '../../engine/vows';
import { type Gifts, giftsOf } from '../../heroes/gifts';
import { TypeIndex } from './content/content';
import { copyCreature } from './creatures/creature-data';
import { creatureOf, Dragon } from './creatures/kinds';
import type { Monster } from './creatures/monster';
import type { CavernsEvent, Fate } from './events';
import type { Item } from './items/item';
import { itemOf } from './items/kinds';
import { LOW_OIL } from './lantern';
import { Location } from './location';
import type { CaveId } from './map/cave-map';
import { Tunnels } from './map/routes';
import { Player } from './player';
import { TUNING, type Tuning } from './skills';
import type { CaveData, CavernsSetup, CreatureData, FloorItem, ItemData, Layout, State } from './state';

/** A noise that is waiting to be heard, and who will go to it. A `fight` rouses all who hear, and `rescuers` are a guard's own. */
export interface PendingNoise extends Noise {
  draws: 'nearest' | 'helpers' | 'rescuers' | 'everyone' | 'fight';
  isStone?: true;
}

const isIn =
  (cave: CaveId) =>
  ({ data }: Monster): boolean =>
    data.cave === cave;

/** A run in hand: its plain state, the classes over it, and what has happened since it was taken up. */
export class Delve {
  readonly events: CavernsEvent[] = [];
  /** Noises that wait to be heard, and those that have been. */
  readonly noises: PendingNoise[] = [];
  readonly heard: PendingNoise[] = [];
  /** The squares that blows, falls and flames have struck. */
  readonly struck: Square[] = [];
  /** Beasts that will charge in the next move. */
  readonly frightened: CreatureData[] = [];
  readonly player: Player;
  /** The classes over one list of creatures. A list is never changed, so they hold for as long as it is the state's. */
  private wrapped: { creatures: State['creatures']; monsters: Monster[] } | undefined;

  constructor(
    readonly setup: CavernsSetup,
    readonly state: State,
    readonly types: TypeIndex = TypeIndex.of(setup.content),
  ) {
    this.player = new Player(state.player, types, setup.hero?.trait ?? null, setup.vows);
  }

  /** Those that are still open. */
  get tunnels(): Tunnels {
    return Tunnels.of(this.setup.content.map).without(this.state.fallen);
  }

  get tuning(): Tuning {
    return TUNING[this.setup.skill];
  }

  get gifts(): Gifts {
    return giftsOf(this.setup.hero);
  }

  /** What Doom adds to a guard's wounds. */
  get wrath(): number {
    const { wrath, lifted } = this.state;
    // The vow must cost something even where Doom doesn't.
    return hasVowed(this.setup, 'doom') ? Math.max(1, ...wrath) : (wrath[lifted.length] ?? 0);
  }

  get entrance(): CaveId {
    return this.setup.content.map.entrance;
  }

  get here(): Location {
    return this.location(this.state.cave);
  }

  get grid(): Grid {
    return (this.cave(this.state.cave).layout as Layout).grid;
  }

  /** Everyone in the player's cave. */
  get company(): readonly Monster[] {
    return this.creaturesIn(this.state.cave);
  }

  get creatures(): readonly Monster[] {
    const { creatures } = this.state;
    if (this.wrapped?.creatures !== creatures)
      this.wrapped = { creatures, monsters: creatures.map((data) => creatureOf(data, this.types)) };
    return this.wrapped.monsters;
  }

  get dragon(): Monster | undefined {
    return this.creatures.find((one) => one instanceof Dragon);
  }

  get isFoeHere(): boolean {
    return this.company.some((one) => one.isHostile);
  }

  /** Everyone but the player who has an artefact. */
  get holders(): Monster[] {
    return this.creatures.filter((one) => this.prizeOf(one));
  }

  /** The caves where an artefact lies on the floor. */
  get looseArtefactCaves(): CaveId[] {
    return Object.keys(this.state.caves).filter((id) => this.isArtefactLooseIn(id));
  }

  /** The caves of all the artefacts that the player lacks: the holders' first. */
  get artefactCaves(): CaveId[] {
    return [...this.holders.map(({ data }) => data.cave), ...this.looseArtefactCaves];
  }

  /** A copy of the player and this cave alone, for trying things out. Nothing that is done to it may leave the cave. */
  fork(): Delve {
    const { state } = this;
    const creatures: CreatureData[] = [];
    for (const data of state.creatures) if (data.cave === state.cave) creatures.push(copyCreature(data));
    const caves = { [state.cave]: { ...this.cave(state.cave) } };
    return new Delve(this.setup, { ...state, player: { ...state.player }, creatures, caves }, this.types);
  }

  dice(...label: (string | number)[]): Dice {
    return new Dice(this.setup.seed, this.setup.skill, ...label);
  }

  tell(event: CavernsEvent): void {
    this.events.push(event);
  }

  end(fate: Fate): void {
    this.state.fate = fate;
    this.state.question = null;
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
    const { map } = this.setup.content;
    const wayOut = id === map.entrance && DIRECTIONS.find((side) => !Tunnels.of(map).cave(id).exits[side]);
    return new Location(this.tunnels.cave(id), this.cave(id), wayOut || null);
  }

  creaturesIn(cave: CaveId): readonly Monster[] {
    const { creatures } = this;
    for (const { data } of creatures) if (data.cave !== cave) return creatures.filter(isIn(cave));
    return creatures;
  }

  creatureAt(square: Square): Monster | undefined {
    for (const one of this.creatures) if (one.data.at === square && one.data.cave === this.state.cave) return one;
    return undefined;
  }

  /** One who is in the player's cave, by its id. */
  creature(id: number | null): Monster | undefined {
    for (const one of this.creatures) if (one.data.id === id && one.data.cave === this.state.cave) return one;
    return undefined;
  }

  isArtefactLooseIn(cave: CaveId): boolean {
    return this.cave(cave).items.some(({ item }) => this.item(item).isArtefact);
  }

  prizeOf({ data }: Monster): Item | undefined {
    return data.carries.map((item) => this.item(item)).find((item) => item.isArtefact);
  }

  /** Whether it keeps an artefact that has never been lifted. */
  isGuard({ data }: Monster): boolean {
    return data.carries.some(
      ({ type }) => this.types.item(type).kind === 'artefact' && !this.state.lifted.includes(type),
    );
  }

  item(data: ItemData): Item {
    const { looks, player } = this.state;
    return itemOf(data, this.types.item(data.type), (potion) => [
      looks[potion] ?? '',
      player.tasted.includes(potion) || this.player.has('learned'),
    ]);
  }

  /** Brings a new creature into the world, and gives it its number. */
  spawn(data: CreatureData): Monster {
    const { state } = this;
    data.id = Math.max(-1, ...state.creatures.map(({ id }) => id)) + 1;
    state.creatures = [...state.creatures, data];
    return creatureOf(data, this.types);
  }

  /** Puts things on the floor of this cave. */
  lay(at: Square, ...items: ItemData[]): void {
    const cave = this.cave(this.state.cave);
    cave.items = [...cave.items, ...items.map((item) => ({ item, at }))];
  }

  lift(lying: FloorItem): void {
    const cave = this.cave(this.state.cave);
    cave.items = cave.items.filter((other) => other !== lying);
  }

  /** Raises what the player knows of a cave to at least this level. */
  learn(cave: CaveId, known: number): void {
    this.cave(cave).known = Math.max(this.cave(cave).known, known);
  }
}
