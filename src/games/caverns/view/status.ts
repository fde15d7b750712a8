import { offerOf } from '../../../engine/commands';
import type { Counter, Meter, PackEntry, Stat, View } from '../../../engine/view';
import { vowEntries } from '../../../engine/vows';
import { capitalise, counted } from '../../../engine/words';
import { talentWords } from '../../../heroes/gift-words';
import { ARTEFACT_COUNT } from '../content/items';
import type { Delve } from '../delve';
import { knownTricks } from '../encounter/word';
import { turnsLeft } from '../lantern';
import { EXPECTED } from '../narration/encounter';
import { PACK_LIMIT } from '../player';
import { traderOf } from '../rules/talking';
import { everythingOnSale } from '../rules/trading';
import type { ItemData } from '../state';

export function counterOf(delve: Delve): Counter | null {
  const { counter, player } = delve.state;
  if (!counter) return null;
  const lines = [`You have ${player.gold} gold and ${player.oil} oil.`, delve.player.describe()];
  const wares = everythingOnSale(delve).map(offerOf);
  return { title: counter === 'shop' ? 'The village shop' : `${traderOf(delve)?.name}'s pack`, lines, wares };
}

export function metersOf({ state }: Delve): Meter[] {
  const { health, maxHealth, oil, fullOil } = state.player;
  return [
    { label: 'Health', value: health, max: maxHealth, text: `${health}/${maxHealth}` },
    { label: 'Oil', value: oil, max: fullOil, text: `${oil}, ~${counted(turnsLeft(oil), 'turn')}` },
  ];
}

export function statsOf({ player }: Delve): Stat[] {
  const { gold, gems, stones } = player.data;
  const { attack, defence, damage } = player.fighter();
  const artefacts = `${player.artefacts}/${ARTEFACT_COUNT}`;
  const stats = {
    Att: attack,
    Def: defence,
    Dmg: damage,
    Luck: player.luck,
    Artefacts: artefacts,
    Gold: gold,
    Gems: gems,
    Stones: stones,
  };
  return Object.entries(stats).map(([label, value]) => ({ label, value: `${value}` }));
}

/** A hero's knack and trait are listed with the pack, though they take no place in it. */
function talentsOf({ setup: { hero }, state }: Delve): PackEntry[] {
  return (hero ? talentWords(hero) : []).map(({ kind, name, caverns }) => ({
    name: kind === 'Knack' ? `${capitalise(name)} x${state.player.knacks}` : capitalise(name),
    about: `Your ${kind.toLowerCase()}. ${caverns}`,
    inUse: false,
  }));
}

/** What the camps expect is listed with the pack, to be read between them. */
const wordEntries = (delve: Delve): PackEntry[] =>
  delve.state.fate
    ? []
    : knownTricks(delve).map((trick) => ({
        name: `(foes wise to ${trick})`,
        about: `${EXPECTED[trick]}${delve.state.notorious.includes(trick) ? ' A runner told of it, so that holds for good.' : ''}`,
        inUse: false,
      }));

/** Like things share an entry, which counts their uses. */
export function packOf(delve: Delve): View['pack'] {
  const { pack } = delve.state.player;
  const entries = pack.flatMap((data, index) => {
    const isAlike = (other: ItemData): boolean => other.type === data.type && other.worn === data.worn;
    if (pack.findIndex(isAlike) < index) return [];
    const count = pack.reduce((sum, other) => sum + (isAlike(other) ? (other.uses ?? 1) : 0), 0);
    const item = delve.item({ ...data, uses: data.uses && count });
    return {
      name: count > 1 ? `${item.label} x${count}` : item.label,
      about: item.describe(),
      brief: item.effects(),
      inUse: data.worn,
    };
  });
  return {
    entries: [...entries, ...wordEntries(delve), ...talentsOf(delve), ...vowEntries(delve.setup)],
    limit: PACK_LIMIT,
    used: pack.length,
  };
}
