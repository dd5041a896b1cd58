// Short sounds that are made in the page, and a buzz on phones that have one. One setting turns both off.
import { settings } from './settings.js';

/**
 * One note: when it starts and how long it lasts in milliseconds, its pitch in hertz at the start and at the end, and its
 * loudness. `noise` is a hiss, of which only what lies below the pitch is heard.
 */
type Note = readonly [wave: 'sine' | 'triangle' | 'noise', at: number, ms: number, from: number, to: number, gain: number];

/** Some pitches one after another, so many milliseconds apart. */
function run(pitches: readonly number[], step: number, ms: number, gain: number): Note[] {
	return pitches.map((pitch, at) => ['triangle', at * step, ms, pitch, pitch, gain]);
}

// biome-ignore format: one sound to a line
const SOUNDS = {
	open: [['triangle', 0, 50, 520, 420, 0.14]],
	flood: [['noise', 0, 260, 500, 2600, 0.07], ...run([392, 494, 587, 784], 45, 110, 0.09)],
	flag: [['triangle', 0, 70, 560, 880, 0.14]],
	unflag: [['triangle', 0, 70, 760, 480, 0.11]],
	nudge: [['sine', 0, 70, 240, 200, 0.14]],
	blast: [['noise', 0, 650, 2200, 80, 0.5], ['sine', 0, 420, 130, 35, 0.45]],
	place: [['triangle', 0, 80, 330, 240, 0.18]],
	miss: [['sine', 0, 110, 260, 620, 0.12], ['noise', 30, 300, 2600, 500, 0.12]],
	hit: [['noise', 0, 320, 1800, 140, 0.36], ['sine', 0, 220, 170, 55, 0.34]],
	sunk: [['noise', 0, 700, 1800, 70, 0.42], ['triangle', 80, 620, 220, 55, 0.26], ['sine', 480, 90, 300, 620, 0.08], ['sine', 620, 90, 260, 540, 0.07]],
	floor: [['sine', 0, 140, 200, 80, 0.36], ['noise', 0, 70, 1300, 300, 0.16]],
	roof: [['sine', 0, 110, 240, 110, 0.26], ['triangle', 50, 190, 988, 988, 0.1]],
	park: [['sine', 0, 80, 1500, 2100, 0.06], ['sine', 110, 110, 1700, 2500, 0.06]],
	turn: run([659, 880], 120, 280, 0.16),
	win: [...run([523, 659, 784], 95, 200, 0.15), ['triangle', 285, 560, 1047, 1047, 0.16]],
	loss: run([392, 330, 262], 150, 300, 0.13),
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** The milliseconds of buzzing and of rest that go with some sounds. */
const BUZZES: Partial<Record<SoundName, readonly number[]>> = {
	flag: [12],
	blast: [180],
	hit: [35],
	sunk: [60, 50, 120],
	floor: [12],
	turn: [40, 80, 40],
	win: [30, 60, 30, 60, 90],
};

/** The milliseconds between the starts of two sounds that are asked for together. */
const SEQUENCE_MS = 450;

let audio: { readonly context: AudioContext; readonly hiss: AudioBuffer } | undefined;

/** Opens the loudspeaker. That can hold the page up for several frames, so a game asks for it before its first move. */
export function openSound(): void {
	if (audio || !settings.peek().sound || typeof AudioContext === 'undefined') return;
	const context = new AudioContext();
	const hiss = context.createBuffer(1, 8000, 22_050);
	hiss.getChannelData(0).set(new Float32Array(hiss.length).map(() => Math.random() * 2 - 1));
	audio = { context, hiss };
}

/** Starts a loudspeaker that sleeps, which a browser allows only once the player has pressed something. */
function wake(): void {
	if (audio && audio.context.state !== 'running') audio.context.resume().catch(() => undefined);
}

/** Plays a note, so many milliseconds late. */
function playNote({ context, hiss }: NonNullable<typeof audio>, [wave, at, ms, from, to, gain]: Note, late: number): void {
	const start = context.currentTime + (late + at) / 1000;
	const end = start + ms / 1000;
	const source =
		wave === 'noise'
			? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
			: new OscillatorNode(context, { type: wave });
	const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
	const volume = new GainNode(context, { gain: 0 });
	(pitched as OscillatorNode).frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
	// A note that began at full strength would click.
	volume.gain
		.setValueAtTime(0, start)
		.linearRampToValueAtTime(gain, start + 0.006)
		.exponentialRampToValueAtTime(0.001, end);
	pitched.connect(volume).connect(context.destination);
	source.start(start);
	source.stop(end);
}

/** Buzzes for so many milliseconds, where a device can and the player has touched the page. */
export function buzz(...pattern: number[]): void {
	if (settings.peek().sound && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Plays some sounds, one after another. Before the player's first press nothing is heard, then or later. */
export function playSounds(...wanted: (SoundName | undefined)[]): void {
	const names = wanted.filter((name) => name !== undefined);
	if (names.length === 0 || !settings.peek().sound || navigator.userActivation?.hasBeenActive === false) return;
	openSound();
	wake();
	for (const [at, name] of names.entries()) for (const note of SOUNDS[name]) if (audio) playNote(audio, note, at * SEQUENCE_MS);
	const pattern = names.map((name) => BUZZES[name]).findLast(Boolean);
	if (pattern) buzz(...pattern);
}

/** Lets each press wake a loudspeaker that sleeps, as Safari's does until one. */
export function wakeOnPress(): void {
	for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, true);
}
