import { beside, DIRECTIONS, type Square } from '../../../engine/grid';
import { isOpen } from '../../../engine/ground';
import { isTreasure } from '../content';
import type { Delve } from '../delve';
import { rollLoot } from '../items/loot';
import type { ItemData } from '../state';
import { admit, listen, type Newcomer } from './arrival';
import { lastOilDoubt, moveWorld, spendTurn } from './turn';
import type { Verb } from './verb';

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

/** A free square next to the player, for one who falls on them. */
function besidePlayer(delve: Delve): Square | undefined {
  const { grid } = delve.here.layout;
  return DIRECTIONS.map((way) => beside(delve.state.player.at, way)).find(
    (square): square is Square => square !== null && isOpen(grid, square) && !delve.creatureAt(square),
  );
}

/** A wanderer that comes upon a search is on the player at once. */
function pounce(delve: Delve, newcomers: Newcomer[]): void {
  const wanderer = newcomers.find(({ monster }) => monster.data.type.role === 'minion')?.monster;
  const square = besidePlayer(delve);
  if (!wanderer || square === undefined) return;
  wanderer.data.at = square;
  delve.tell({ type: 'pounced', foe: wanderer.title });
  wanderer.reach(delve);
}

function search(delve: Delve): void {
  const { player, here } = delve;
  spendTurn(delve);
  if (player.data.oil === 0) {
    delve.end({ kind: 'oil' });
    return;
  }
  const found = findOf(delve);
  here.data.searches++;
  delve.look();
  delve.tell({ type: 'searched', found: found && delve.item(found).title });
  if (found && delve.item(found).isLoose) player.stow(found);
  else if (found) here.data.items.push({ item: found, at: player.data.at });

  const newcomers = moveWorld(delve, true);
  admit(delve, newcomers);
  pounce(delve, newcomers);
  listen(delve);
}

const isClear = (delve: Delve): boolean => !delve.company.some((one) => one.isHostile);

export const examine: Verb = {
  phases: ['free'],
  choices: (delve) =>
    isClear(delve) && delve.here.canBeSearched
      ? [{ command: 'examine', doubt: () => lastOilDoubt(delve), act: () => search(delve) }]
      : [],
  refusal(delve: Delve, words: string): string {
    if (words) return 'Just say examine, to search the cave.';
    return isClear(delve) ? 'You have searched every cranny here.' : "You can't search with a foe in the cave.";
  },
};
