import * as v from 'valibot';
import { hasParts } from '../plain-data';

/** Whether a value fits a schema, given an earlier one that is known to, or undefined. */
type Recheck = (value: unknown, sound: unknown) => boolean;

function ofObject(schema: v.ObjectSchema<v.ObjectEntries, undefined>): Recheck {
  const fields = Object.entries(schema.entries).map(([key, entry]) => ({ key, isSound: recheckOf(entry) }));
  return (value, sound) => {
    if (!hasParts(value) || !hasParts(sound)) return v.is(schema, value);
    for (const { key, isSound } of fields)
      if (value[key] !== sound[key] && !isSound(value[key], sound[key])) return false;
    return true;
  };
}

function ofArray(schema: v.ArraySchema<v.GenericSchema, undefined>): Recheck {
  const isSound = recheckOf(schema.item);
  return (value, sound) => {
    if (!Array.isArray(value) || !Array.isArray(sound) || sound.length === 0) return v.is(schema, value);
    for (let at = 0; at < value.length; at++) {
      // Any sound entry will do to compare with, and the one in the same place is most often the same.
      const known = sound[Math.min(at, sound.length - 1)];
      if (value[at] !== known && !isSound(value[at], known)) return false;
    }
    return true;
  };
}

function ofWrapper(schema: v.OptionalSchema<v.GenericSchema, unknown>): Recheck {
  const isSound = recheckOf(schema.wrapped);
  return (value, sound) => (value === undefined || value === null ? v.is(schema, value) : isSound(value, sound));
}

/** A check that looks only at what differs from the earlier value. A move changes a few fields of a large view. */
export function recheckOf(schema: v.GenericSchema): Recheck {
  const type = 'pipe' in schema ? 'pipe' : schema.type;
  if (type === 'object') return ofObject(schema as Parameters<typeof ofObject>[0]);
  if (type === 'array') return ofArray(schema as Parameters<typeof ofArray>[0]);
  if (type === 'optional' || type === 'nullable') return ofWrapper(schema as Parameters<typeof ofWrapper>[0]);
  return (value) => v.is(schema, value);
}
