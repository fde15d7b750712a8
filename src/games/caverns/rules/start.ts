import { hasVowed, reducedByVow } from '../../../engine/vows';
import { knackUses } from '../../../heroes/knacks';
import { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import type { CavernsSetup, State } from '../state';
import { makeWorld } from '../world/world';
import { layOut } from './arrival';
import { buyBasket, descend } from './trading';

/** A hero's gifts go on top of the game's own rolls, after the world is made. */
function applyGifts(delve: Delve): void {
  const { player, looks } = delve.state;
  const { hero, content } = delve.setup;
  const { prowess, might, vigour, insight, lore } = delve.gifts;
  player.attack += prowess;
  player.might = might;
  player.maxHealth = Math.max(1, player.maxHealth + vigour);
  player.health = player.maxHealth;
  player.luck = Math.max(0, player.luck + insight);
  player.knacks = knackUses(hero, 'caverns');
  const snare = content.items.find(({ powers }) => powers.includes('snare'));
  if (hero?.trait === 'tinker' && snare) delve.player.stow({ type: snare.name, uses: 1, worn: false });
  player.tasted = delve.dice('lore').shuffle(Object.keys(looks)).slice(0, Math.max(0, lore));
}

/** Vows, like gifts, come after the world is made. */
function applyVows({ setup, state: { player } }: Delve): void {
  player.maxHealth = reducedByVow(setup, 'frailty', player.maxHealth);
  player.health = player.maxHealth;
  player.oil = reducedByVow(setup, 'thrift', player.oil);
  if (hasVowed(setup, 'stoneless')) player.stones = 0;
}

export function start(setup: CavernsSetup): { state: State; events: CavernsEvent[] } {
  const delve = new Delve(setup, makeWorld(setup));
  const { state, here } = delve;
  applyGifts(delve);
  applyVows(delve);
  layOut(delve);
  state.back = here.wayOut ?? state.back;
  state.player.at = here.threshold(state.back);
  if (hasVowed(setup, 'poverty')) descend(delve);
  else {
    delve.tell({ type: 'shop', gold: state.player.gold });
    if (setup.quick) buyBasket(delve);
  }
  return { state, events: delve.events };
}
