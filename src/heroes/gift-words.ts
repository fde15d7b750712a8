import type { Attribute, Hero } from '../engine/hero';
import { capitalise, counted, signed } from '../engine/words';
import { giftsOf } from './gifts';
import { CAVERNS_KNACKS, knackUses, ROOM_KNACKS } from './knacks';
import { TRAIT_RULES } from './traits';

export interface GiftLine {
  source: Attribute | 'level';
  /** The source with its number, such as "Con +2". */
  label: string;
  caverns: string;
  room: string;
}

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
    line('dex', `Noise on loud ground ${signed(-stealth)}`, `Reach of your noise ${signed(-stealth)}`),
    line('con', `Health ${signed(vigour)}`),
    line('int', potions, `Reach of the key's hum ${signed(lore)}`),
    line('wis', `Luck ${signed(insight)}`, `Reach of your hearing ${signed(insight)}`),
    line('cha', `Prices ${signed(-charm)}%`, `Chest points ${signed(charm)}%`),
  ];
}

interface TalentLine {
  kind: 'Knack' | 'Trait';
  name: string;
  caverns: string;
  room: string;
}

/** The hero's knack and trait, where it has them. */
export function talentWords(hero: Hero): TalentLine[] {
  const { knack, trait } = hero;
  const lines: TalentLine[] = [];
  if (knack) {
    const caverns = `${CAVERNS_KNACKS[knack].about} ${knackUses(hero, 'caverns')} uses a run.`;
    lines.push({
      kind: 'Knack',
      name: knack,
      caverns,
      room: `${ROOM_KNACKS[knack].about} ${knackUses(hero, 'room')} uses a room.`,
    });
  }
  if (trait) lines.push({ kind: 'Trait', name: trait, ...TRAIT_RULES[trait] });
  return lines;
}
