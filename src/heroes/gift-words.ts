import type { Attribute, Hero } from '../engine/hero';
import { counted, signed } from '../engine/words';
import { giftsOf } from './gifts';

export type GiftWords = Record<Attribute | 'level', { caverns: string; room: string }>;

const squares = (count: number): string => `${count < 0 ? '-' : '+'}${counted(Math.abs(count), 'square')}`;

/** What the level and each modifier do in each game, with this hero's numbers. */
export function giftWords(hero: Hero): GiftWords {
  const { prowess, might, stealth, vigour, lore, insight, charm } = giftsOf(hero);
  const potions =
    lore < 0 ? `Good potions give ${counted(-lore, 'point')} less` : `${counted(lore, 'potion')} known from the start`;
  return {
    level: { caverns: `Attack ${signed(prowess)}`, room: `Skill ${signed(prowess)}` },
    str: { caverns: `Damage ${signed(might)}`, room: `Damage ${signed(might)}` },
    dex: { caverns: `Suspicion to rouse a foe ${signed(stealth)}`, room: `Your noise carries ${squares(-stealth)}` },
    con: { caverns: `Health ${signed(vigour)}`, room: `Health ${signed(vigour)}` },
    int: { caverns: potions, room: `Key's sign reaches ${squares(lore)}` },
    wis: { caverns: `Luck ${signed(insight)}`, room: `Hearing reaches ${squares(insight)}` },
    cha: { caverns: `Prices ${signed(-charm)}%`, room: `Chest points ${signed(charm)}%` },
  };
}
