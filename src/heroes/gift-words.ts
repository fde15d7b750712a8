import type { Attribute, Hero } from '../engine/hero';
import { capitalise, counted, signed } from '../engine/words';
import { giftsOf } from './gifts';

export interface GiftLine {
  source: Attribute | 'level';
  /** The source with its number, such as "Con +2". */
  label: string;
  caverns: string;
  room: string;
}

const paces = (count: number): string => `${count < 0 ? '-' : '+'}${counted(Math.abs(count), 'pace')}`;

/** What the level and each modifier do in each game, with this hero's numbers. */
export function giftWords(hero: Hero): GiftLine[] {
  const { prowess, might, stealth, vigour, lore, insight, charm } = giftsOf(hero);
  const line = (source: GiftLine['source'], caverns: string, room = caverns): GiftLine => {
    const amount = source === 'level' ? hero.level : signed(hero.modifiers[source]);
    return { source, label: `${capitalise(source)} ${amount}`, caverns, room };
  };
  const potions =
    lore < 0 ? `Good potions give ${counted(-lore, 'point')} less` : `${counted(lore, 'potion')} known from the start`;
  return [
    line('level', `Attack ${signed(prowess)}`, `Skill ${signed(prowess)}`),
    line('str', `Damage ${signed(might)}`),
    line('dex', `Suspicion to rouse a foe ${signed(stealth)}`, `Your noise carries ${paces(-stealth)}`),
    line('con', `Health ${signed(vigour)}`),
    line('int', potions, `Key's hum carries ${paces(lore)}`),
    line('wis', `Luck ${signed(insight)}`, `Hearing reaches ${paces(insight)}`),
    line('cha', `Prices ${signed(-charm)}%`, `Chest points ${signed(charm)}%`),
  ];
}
