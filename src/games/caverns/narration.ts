import { tellBlow, tellFight } from '../../engine/fight-story';
import { percent } from '../../engine/odds';
import type { Line, Mood, Tone } from '../../engine/view';
import { capitalise, listed } from '../../engine/words';
import { ARTEFACT_COUNT } from './content';
import type { CavernsEvent, Cue, Doubt, Fate, Sign, Wingbeats } from './events';
import type { CavernsSetup } from './state';

export const SIGNS: Record<Sign, string> = {
  snoring: 'thin snoring',
  thunder: 'huge snores',
  muttering: 'muttering',
  pacing: 'heavy breathing',
  footsteps: 'footsteps',
  whistling: 'whistling',
  sulphur: 'sulphur',
  heat: 'furnace heat',
};

const MOODS: Record<Mood, string> = {
  asleep: 'sleeps',
  watching: 'keeps watch',
  searching: 'searches',
  alert: 'comes at you',
};

const line = (tone: Tone, text: string): Line => ({ tone, text: capitalise(text) });

function tellCues(cues: Cue[]): string {
  const sidesOf = (sign: Sign): string => listed(cues.filter((cue) => cue.sign === sign).map((cue) => cue.direction));
  return `${[...new Set(cues.map(({ sign }) => sign))].map((sign) => `${SIGNS[sign]} ${sidesOf(sign)}`).join('; ')}.`;
}

export function tellDragon({ cave, here, direction }: Wingbeats): Line {
  if (here) return line('danger', 'The Dragon will be HERE next turn!');
  if (direction) return line('danger', `Wings! The Dragon makes for the cave to the ${direction}.`);
  return line('cue', `Far wings make for the ${cave}.`);
}

export function tellDoubt(doubt: Doubt): string {
  switch (doubt.about) {
    case 'bad-fight':
      return `Your chance against ${doubt.foe} is ${percent(doubt.win)}. Fight anyway?`;
    case 'peaceful':
      return `${doubt.foe} means you no harm. Attack anyway?`;
    case 'fatal-flight':
      return `Fleeing ${doubt.foe} costs ${doubt.wound} health, and will kill you. Flee?`;
    case 'last-oil':
      return 'That will take the last of your oil, and end the run. Go on?';
    case 'last-light':
      return 'You lack the oil to light the lantern again. Douse it?';
    case 'deadly-drink':
      return `To drink ${doubt.item} is certain death. Drink it?`;
    case 'retreat':
      return 'Walk out without the five artefacts, and end the run?';
    case 'swap':
      return `Your pack is full. Leave ${doubt.spare} for ${doubt.item}?`;
    case 'better-gear':
      return doubt.weapon ? `Arm yourself with ${doubt.item}?` : `Put on ${doubt.item}?`;
  }
}

export function tellFate(fate: Fate, cave: string): string {
  switch (fate.kind) {
    case 'victory':
      return 'Came home with all five artefacts';
    case 'retreat':
      return 'Walked out with the vow unkept';
    case 'oil':
      return `Ran out of oil in the ${cave}`;
    case 'elixir':
      return `Drank ${fate.by} in the ${cave}`;
    case 'health':
      return `${fate.fleeing ? 'Cut down fleeing' : 'Slain by'} ${fate.by} in the ${cave}`;
  }
}

export function narrate({ name }: CavernsSetup, event: CavernsEvent): Line {
  switch (event.type) {
    case 'shop':
      return line('quiet', `Welcome, ${name}. You have ${event.gold} gold.`);
    case 'bought':
      return line('quiet', `You buy ${event.item} for ${event.price}.`);
    case 'sold':
      return line('plain', `You sell ${event.item} for ${event.price}.`);
    case 'parted':
      return line('quiet', 'You nod and move on.');
    case 'place': {
      const tunnels = event.tunnels.map((side) => side.charAt(0).toUpperCase()).join(', ');
      return line(
        'place',
        `${event.cave}: tunnels ${tunnels}.${event.wayOut ? ` The way out is ${event.wayOut}.` : ''}`,
      );
    }
    case 'cues':
      return line('cue', tellCues(event.cues));
    case 'met': {
      const carries = event.carries.length > 0 ? ` with ${listed(event.carries)}` : '';
      if (!event.hostile) return line('good', `${event.foe} waves you over to talk.`);
      return line('danger', `${event.foe} ${MOODS[event.mood]}${carries}.`);
    }
    case 'spotted':
      return line('good', `You see ${listed(event.items)}.`);
    case 'noise':
      return line('bad', event.ground === 'water' ? 'Water splashes underfoot.' : 'Rubble clatters underfoot.');
    case 'stirred':
      return line('danger', `${event.foe} wakes and peers about.`);
    case 'roused':
      return line('danger', `${event.foe} has seen you!`);
    case 'challenged':
      return line('danger', `${event.foe} challenges you, ${name}!`);
    case 'arrived':
      return line(event.hostile ? 'danger' : 'good', `${event.foe} comes in from the ${event.from}.`);
    case 'pounced':
      return line('danger', `${event.foe} falls on you as you search!`);
    case 'spoke':
      return line('plain', `${event.who}: "${event.words}"`);
    case 'scorched':
      return line('danger', `Dragonfire! You lose ${event.wound} health.`);
    case 'fight':
      return tellFight(event);
    case 'blow':
      return tellBlow(event);
    case 'beaten': {
      const dropped = event.dropped.length > 0 ? `, leaving ${listed(event.dropped)}` : '';
      return line('good', `${event.foe} ${event.alive ? 'is finished' : 'falls'}${dropped}.`);
    }
    case 'fled':
      return line('bad', `You flee ${event.foe}, and lose ${event.wound} health.`);
    case 'slipped':
      return line('quiet', 'You slip out unnoticed.');
    case 'robbed':
      return line('danger', `${event.thief} snatches ${event.loot}!`);
    case 'bolted':
      return line('bad', `${event.thief} bolts ${event.direction}. The map shows the trail.`);
    case 'rumour': {
      const { news, who } = event;
      const words = news ? `The ${news.guard} in the ${news.cave} has ${news.item}.` : 'You know as much as I do.';
      return line('cue', `${who}: "${words}"`);
    }
    case 'dragon':
      return tellDragon(event);
    case 'doused':
      return line('plain', 'You douse the lantern.');
    case 'relit':
      return line('quiet', `You relight the lantern: ${event.oil} oil.`);
    case 'guttering':
      return line('danger', 'The flame gutters: your oil is running low.');
    case 'searched':
      return event.found
        ? line('good', `You search, and find ${event.found}.`)
        : line('quiet', 'You search, and find nothing.');
    case 'took':
      return line(
        'good',
        `You take ${event.item}.${event.artefacts ? ` That is ${event.artefacts} of ${ARTEFACT_COUNT}.` : ''}`,
      );
    case 'dropped':
      return line('plain', `You drop ${event.item}.`);
    case 'equipped':
      return line('good', `You ${event.weapon ? 'arm yourself with' : 'put on'} ${event.item}.`);
    case 'ate':
      return line('good', `You eat, and regain ${event.healed} health.`);
    case 'drank':
      return line('plain', `You drink: it is ${event.potion}.`);
    case 'changed':
      return line(
        event.by > 0 ? 'good' : 'bad',
        `Your ${event.trait} ${event.by > 0 ? 'rises' : 'falls'} by ${Math.abs(event.by)}.`,
      );
    case 'dowsed':
      return line('good', 'Every treasure and its guard shows on your map.');
    case 'teleported':
      return line('cue', 'The cave folds up around you.');
    case 'declined':
      return line('quiet', 'You think better of it.');
    case 'ended':
      return line(event.fate.kind === 'victory' ? 'good' : 'danger', `${name}: ${tellFate(event.fate, event.cave)}.`);
  }
}
