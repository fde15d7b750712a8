import type { Fighter } from '../../engine/duel';
import type { Upgrade } from '../../engine/game';
import type { Square } from '../../engine/grid';
import { PLAIN_TRAITS, type Role } from './content/creatures';
import { newCreature } from './creatures/creature-data';
import type { Carving } from './map/carve';
import type { CaveId } from './map/cave-map';
import type { CreatureData, ItemData, PlayerData, State } from './state';

// What rules 1 stored, as far as it differs. Nothing here may use today's assets: an old run keeps its world.

interface OldItem {
  type: { name: string; kind: string };
  uses: number | null;
  worn: boolean;
}

/** What a creature has under both rules, in the same form. */
const KEPT = ['id', 'cave', 'roams', 'mood', 'spotted', 'rest', 'heading', 'hunting', 'laden', 'at', 'facing'] as const;

interface OldCreature extends Fighter, Pick<CreatureData, 'fire' | (typeof KEPT)[number]> {
  type: { name: string };
  carries: OldItem[];
  breathed: boolean;
  gossiped: boolean;
}

interface OldCave {
  layout: Carving | null;
  items: { item: OldItem; at: Square | null }[];
  searches: number;
  known: number;
}

interface OldState extends Pick<State, 'cave' | 'back' | 'looks' | 'counter' | 'turn' | 'fate'> {
  player: Omit<PlayerData, 'pack'> & { pack: OldItem[] };
  creatures: OldCreature[];
  caves: Record<CaveId, OldCave>;
  shop: { item: OldItem; price: number }[];
  pedlary: { item: OldItem; price: number }[];
  question: { command: string; doubt: { about: string } } | null;
}

const named = ({ type, uses, worn }: OldItem): ItemData => ({ type: type.name, uses, worn });
const holding = <T extends { item: OldItem }>(holder: T): Omit<T, 'item'> & { item: ItemData } => ({
  ...holder,
  item: named(holder.item),
});

function creatureFrom(old: OldCreature, { cave: here, player }: OldState): CreatureData {
  const { health, attack, defence, damage, fire, cave, roams, mood, at, facing } = old;
  const isPosted = cave === here && !roams;
  return {
    ...newCreature(old.type.name, { health, attack, defence, damage, fire }, old.carries.map(named)),
    ...Object.fromEntries(KEPT.map((field) => [field, old[field]])),
    home: isPosted ? cave : null,
    post: isPosted ? { at, facing, beat: [], asleep: mood === 'asleep' } : null,
    goal: mood === 'alert' && cave === here ? player.at : null,
    spent: old.breathed || old.gossiped,
  };
}

function stateFrom(old: OldState): object {
  const { player, creatures, caves, cave, back, looks, shop, pedlary, counter, turn, question, fate } = old;
  const free = [
    ...player.pack,
    ...Object.values(caves).flatMap(({ items }) => items.map(({ item }) => item)),
    ...creatures.flatMap(({ laden, carries }) => (laden ? carries : [])),
  ];
  const about = question?.doubt.about === 'bad-fight' ? 'fight' : question?.doubt.about;
  return {
    cave,
    back,
    looks,
    counter,
    turn,
    fate,
    player: { ...player, pack: player.pack.map(named), stones: 0, knacks: 0, dazed: 0, snared: 0 },
    creatures: creatures.map((one) => creatureFrom(one, old)),
    caves: Object.fromEntries(
      Object.entries(caves).map(([id, { layout, items, searches, known }]) => [
        id,
        {
          piece: null,
          layout: layout && { grid: layout.grid, mouths: layout.mouths, fading: [] },
          items: items.map(holding),
          searches,
          known,
        },
      ]),
    ),
    shop: shop.map(holding),
    pedlary: pedlary.map(holding),
    lifted: free.filter(({ type }) => type.kind === 'artefact').map(({ type }) => type.name),
    wrath: [],
    word: [],
    notorious: [],
    offerings: [],
    omens: [],
    blights: [],
    falls: [],
    fallen: [],
    question: question && { command: question.command, reason: { ...question.doubt, about } },
  };
}

const withTraits = (rows: { role: Role }[]): object[] => rows.map((row) => ({ ...row, ...PLAIN_TRAITS[row.role] }));

/** An old world has no set pieces, helpers or Doom, and its monsters no tricks. */
export const FROM_RULES_1: Upgrade = {
  content(old: unknown): object {
    const content = old as Record<'monsters' | 'hunters', { role: Role }[]>;
    return { ...content, monsters: withTraits(content.monsters), hunters: withTraits(content.hunters), pieces: [] };
  },
  state: (old) => stateFrom(old as OldState),
};
