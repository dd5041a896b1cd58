// What an update says has happened. Narration and motion read events, so that nothing on a screen compares two views.

/** What every event has. All its other fields are plain JSON too. */
export interface AnyEvent {
	readonly type: string;
}

/** The events that every game has: a seat gave up, or its turn time ran out and a computer made one move for it. */
export type SeatEvent =
	{ readonly type: 'resigned'; readonly seat: number } | { readonly type: 'timed-out'; readonly seat: number };

/** An event of a game whose own events are `Own`; with no argument, of any game. */
export type GameEvent<Own extends AnyEvent = AnyEvent> = SeatEvent | Own;

/** The events of one type, in order. */
export function eventsOfType<Event extends AnyEvent, Type extends Event['type']>(
	events: readonly Event[],
	type: Type,
): Extract<Event, { type: Type }>[] {
	return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}
