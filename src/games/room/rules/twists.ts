import type { Content, TwistName } from '../content';

/** The rules that a twist can bend. */
export interface Twist {
  about: string;
  /** The gist, in 38 columns. */
  brief: string;
  /** How many squares east of the key its hum seems to come from. */
  drift: number;
  /** Whether the chests hum instead of smelling, and whether the key hums only for a clap. */
  chestsHum: boolean;
  isMute: boolean;
  /** Whether a mute key hums after any move without a step. */
  humsAtRest: boolean;
  /** What the reach of every noise but the key's is multiplied by. */
  carry: number;
  /** How far a step carries when it changes direction, and how far a chest's lid does. */
  turnNoise: number;
  lidNoise: number;
  /** What the chests' points are multiplied by. */
  riches: number;
  /** Every so many moves a carried key rings again, or thunder rolls; 0 for never. */
  alarm: number;
  thunder: number;
  isFeud: boolean;
}

export const STEP_NOISE = 2;
const DRIFT = 3;

const PLAIN: Twist = {
  about: '',
  brief: '',
  drift: 0,
  chestsHum: false,
  isMute: false,
  humsAtRest: false,
  carry: 1,
  turnNoise: STEP_NOISE,
  lidNoise: 0,
  riches: 1,
  alarm: 0,
  thunder: 0,
  isFeud: false,
};

const twist = (brief: string, about: string, rules: Partial<Twist>): Twist => ({ ...PLAIN, brief, about, ...rules });

const TWISTS: Record<TwistName, Twist> = {
  echoes: twist(
    'Noises carry twice as far.',
    "Every noise but the key's carries twice as far, and shows twice as far.",
    {
      carry: 2,
    },
  ),
  wind: twist(`The key is ${DRIFT} west of its hum.`, `The hum seems to come from ${DRIFT} squares east of the key.`, {
    drift: DRIFT,
  }),
  alarm: twist('Once lifted, the key rings on.', 'Once it is lifted, the key rings again on every 5th move.', {
    alarm: 5,
  }),
  chorus: twist(
    'Chests hum too, and have no smell.',
    'The chests have no smell, but hum as the key does. You hear only the nearest.',
    {
      chestsHum: true,
    },
  ),
  feud: twist(
    'Monsters side by side will brawl.',
    'Any two monsters that come side by side fall on each other, unless both are wounded.',
    {
      isFeud: true,
    },
  ),
  grit: twist(
    'Turning a corner carries 5.',
    'A step that changes your direction carries 5 paces, though not to one that marches.',
    { turnNoise: 5 },
  ),
  storm: twist(
    'Thunder drowns every 8th move.',
    "On every 8th move lightning shows the monsters, and thunder drowns all noise, even the key's.",
    { thunder: 8 },
  ),
  bells: twist('Chests pay double, and carry 9.', 'The chests are worth double, but opening one carries 9 paces.', {
    lidNoise: 9,
    riches: 2,
  }),
  mute: twist('The key hums only when you clap.', 'The key is silent until you clap, and then hums once.', {
    isMute: true,
  }),
};

/** No vow changes a world, so one who may not clap needs another way to draw a shy key's hum. */
const MUTE_UNDER_HUSH = twist(
  'The key hums only when you wait.',
  'The key is silent while you walk, and hums when you stand still.',
  { isMute: true, humsAtRest: true },
);

export function twistOf(name: TwistName | null, mayClap = true): Twist {
  if (name === 'mute' && !mayClap) return MUTE_UNDER_HUSH;
  return name ? TWISTS[name] : PLAIN;
}

export const twistName = ({ twists }: Content, rule: TwistName): string =>
  twists.find((it) => it.rule === rule)?.name ?? rule;

export const fallsOn = (move: number, every: number): boolean => every > 0 && move > 0 && move % every === 0;
