import * as v from 'valibot';
import { perObject } from '../../../engine/memo';
import { HABIT_NAMES, type Habit, type Senses, sensesOf } from '../creatures/traits';
import { caveMapSchema } from '../map/map-schema';
import { flawOfPiece, setPieceSchema } from '../pieces/set-piece';
import {
  type CreatureType,
  flawOfCreature,
  HUNTER_ROLES,
  hunterSchema,
  lackOfRoles,
  monsterSchema,
  NEEDED_ROLES,
} from './creatures';
import { flawOfItem, type ItemType, itemSchema, lackOfItems } from './items';

export const contentSchema = v.pipe(
  v.object({
    map: caveMapSchema,
    items: v.array(itemSchema),
    monsters: v.array(monsterSchema),
    hunters: v.array(hunterSchema),
    pieces: v.array(setPieceSchema),
  }),
  v.check(
    ({ items, monsters, hunters, pieces }) =>
      !items.some(flawOfItem) &&
      ![...monsters, ...hunters].some((one, index, all) => flawOfCreature(one, all.slice(0, index))) &&
      !pieces.some((piece) => flawOfPiece(piece, monsters)) &&
      !(lackOfItems(items) ?? lackOfRoles(monsters, NEEDED_ROLES) ?? lackOfRoles(hunters, HUNTER_ROLES)),
  ),
);

export type Content = v.InferOutput<typeof contentSchema>;

/** A creature's row, and what follows from it. The rules ask these of every creature at every move. */
export interface Breed {
  type: CreatureType;
  senses: Senses;
  /** The program's own strings, which compare far quicker than those read from a file. */
  habits: Habit[];
  isBig: boolean;
  isBeast: boolean;
  isHostile: boolean;
}

const breedOf = (type: CreatureType): Breed => ({
  type,
  senses: sensesOf(type.senses),
  habits: HABIT_NAMES.filter((habit) => type.habits.includes(habit)),
  isBig: type.role === 'brute' || type.role === 'dragon' || type.role === 'keeper',
  isBeast: type.role === 'beast',
  isHostile: type.role !== 'beast' && !type.habits.includes('trades'),
});

/** State names its types, and this finds them. Content never changes, so it is indexed once. */
export class TypeIndex {
  static readonly of = perObject((content: Content): TypeIndex => new TypeIndex(content));
  private readonly items: Map<string, ItemType>;
  private readonly breeds: Map<string, Breed>;

  private constructor({ items, monsters, hunters }: Content) {
    this.items = new Map(items.map((type) => [type.name, type]));
    this.breeds = new Map([...monsters, ...hunters].map((type) => [type.name, breedOf(type)]));
  }

  item(name: string): ItemType {
    return this.items.get(name) ?? missing(name);
  }

  breed(name: string): Breed {
    return this.breeds.get(name) ?? missing(name);
  }
}

function missing(name: string): never {
  throw new Error(`the tables have no ${name}`);
}
