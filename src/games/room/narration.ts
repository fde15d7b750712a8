import { tellBlow, tellFight } from '../../engine/fight-story';
import { percent } from '../../engine/odds';
import type { Line, Tone } from '../../engine/view';
import { capitalise, counted } from '../../engine/words';
import type { RoomEvent } from './events';
import { roomName } from './location';
import type { RoomSetup } from './state';

const say = (tone: Tone, text: string): Line => ({ tone, text });

export function narrate({ name }: RoomSetup, event: RoomEvent): Line {
  switch (event.type) {
    case 'place':
      return say('place', `${roomName(event.depth)}. The door slams behind you, ${name}.`);
    case 'wall':
      return say('quiet', `You feel stone to the ${event.direction}.`);
    case 'locked':
      return say('cue', 'You feel a door: the exit, locked.');
    case 'hum':
      return say('cue', `The key hums, ${counted(event.paces, 'pace')} off.`);
    case 'scent':
      return say('cue', `You smell cedar: a chest, ${counted(event.paces, 'pace')} off.`);
    case 'draught':
      return say('cue', `A draught from the ${event.from}.`);
    case 'spotted':
      return say('good', `${event.thing} in sight: ${event.bearing}.`);
    case 'heard':
      return say('cue', `The ${event.foe} again, to the ${event.from}.`);
    case 'patrols':
    case 'flits':
    case 'listens':
    case 'sleeps':
    case 'follows':
      return say(
        'danger',
        `${capitalise(event.sound)}, ${event.from}: the ${event.foe}. You would win ${percent(event.win)}.`,
      );
    case 'looms':
      return say('danger', `The ${event.foe} is close: ${event.bearing}.`);
    case 'roused':
      return say('danger', `The ${event.foe} ${event.woken ? 'wakes with a roar' : 'has heard you'}!`);
    case 'calmed':
      return say('good', `The ${event.foe} ${event.asleep ? 'tires, and lies down' : 'has lost you'}.`);
    case 'quickens':
      return say('bad', `The floor shakes: the ${event.foe} quickens.`);
    case 'pounce':
      return say('danger', `The ${event.foe} is upon you!`);
    case 'fight':
      return tellFight(event);
    case 'blow':
      return tellBlow(event);
    case 'victory':
      return say('good', `The ${event.foe} falls. Skill ${event.skill}!`);
    case 'slain':
      return say('bad', `The ${event.foe} has killed you, ${name}.`);
    case 'chest':
      return say('good', `${event.name}: ${event.points} points, and a tonic: +${event.tonic} health!`);
    case 'key':
      return say('good', 'The key rings as you lift it! Now follow the draught.');
    case 'held':
      return say('quiet', 'You hold back.');
    case 'escaped':
      return say('good', `The key turns. Out in ${counted(event.moves, 'move')}; par is ${event.par}.`);
    case 'home':
      return say('good', `You take the stairs to daylight, ${name}.`);
  }
}
