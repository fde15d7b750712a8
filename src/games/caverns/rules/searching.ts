import { kindAt } from '../../../engine/ground';
import { isTreasure } from '../content/items';
import type { Delve } from '../delve';
import { planMoves } from '../encounter/planning';
import { footholdNear } from '../encounter/squares';
import { rollLoot } from '../items/loot';
import type { ItemData } from '../state';
import { admit, listen } from './arrival';
import { crumble } from './collapse';
import { moveWorld, type Newcomer } from './roaming';
import { reasonOfOil, spendTurn } from './turn';
import { type CaveVerb, whileTrading } from './verb';

const TREASURE_PERCENT = 30;
const ITEM_PERCENT = 20;

/** Settled by the cave and the number of the search, never by what the player did before. */
function findOf(delve: Delve): ItemData | null {
  const dice = delve.dice('search', delve.state.cave, delve.here.data.searches);
  const roll = dice.roll(1, 100);
  if (roll > TREASURE_PERCENT + ITEM_PERCENT) return null;
  const wantsTreasure = roll <= TREASURE_PERCENT;
  return rollLoot(
    delve.setup.content.items.filter((type) => isTreasure(type) === wantsTreasure),
    dice,
  );
}

/** A wanderer that comes upon a search is on the player at once. */
function pounce(delve: Delve, newcomers: Newcomer[]): void {
  const wanderer = newcomers.find(({ monster }) => monster.type.role === 'minion')?.monster;
  if (!wanderer) return;
  wanderer.data.at = footholdNear(delve, delve.state.player.at);
  delve.tell({ type: 'pounced', foe: wanderer.title });
}

function search(delve: Delve): void {
  const { player, here } = delve;
  spendTurn(delve);
  if (player.data.oil === 0) {
    delve.end({ kind: 'oil' });
    return;
  }
  const found = here.canBeSearched ? findOf(delve) : null;
  here.data.searches++;
  const isTaken = found !== null && delve.item(found).isLoose;
  delve.tell({ type: 'searched', found: found && delve.item(found).title, isTaken });
  if (isTaken) player.stow(found);
  else if (found) delve.lay(player.data.at, found);

  const newcomers = moveWorld(delve, true);
  admit(delve, newcomers);
  pounce(delve, newcomers);
  planMoves(delve);
  crumble(delve);
  listen(delve);
}

/** A search takes a lit lantern, which won't burn in deep water and would set gas off. */
const canBeLit = ({ grid, state }: Delve): boolean => !['deep', 'gas'].includes(kindAt(grid, state.player.at));

/** A search is also the only way to stay put for a turn, and so to meet the Dragon here. */
const isWorthATurn = ({ here, dragon, state }: Delve): boolean =>
  here.canBeSearched || dragon?.data.heading === state.cave;

export const examine: CaveVerb = {
  barred: whileTrading,
  actions: (delve) =>
    !delve.isFoeHere && isWorthATurn(delve) && canBeLit(delve)
      ? [{ command: 'examine', confirm: () => reasonOfOil(delve), perform: () => search(delve) }]
      : [],
  refusal(delve: Delve, words: string): string {
    if (words) return 'Just say examine, to search the cave.';
    if (delve.isFoeHere) return "You can't search with a foe in the cave.";
    return isWorthATurn(delve)
      ? 'A search needs the lantern, and this is no place to light it.'
      : 'You have searched every cranny here.';
  },
};
