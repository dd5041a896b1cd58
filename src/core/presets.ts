// `--preset`: the original rules, or those that most players know. It only sets defaults, so no stored game names it.
import type { Bilingual } from './language.js';
import type { OptionSpec } from './options.js';

export const PRESETS = ['original', 'standard'] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_OPTION = {
	name: 'preset',
	kind: 'choice',
	choices: { original: ['original', 'originais'], standard: ['padrão'] },
} as const satisfies OptionSpec;

/** What every game calls the option and its choices. A form shows `custom` where the other options fit neither. */
export const PRESET_WORDS: Bilingual<{ label: string; choices: Record<Preset | 'custom', string> }> = {
	en: { label: 'Rules', choices: { original: 'original', standard: 'standard', custom: 'custom' } },
	pt: { label: 'Regras', choices: { original: 'originais', standard: 'padrão', custom: 'personalizadas' } },
};

/** The flags that a game accepts. One that has a single set of rules takes `--preset` too, and is the same under both. */
export function withPreset(specs: readonly OptionSpec[]): readonly OptionSpec[] {
	return specs.some(({ name }) => name === PRESET_OPTION.name) ? specs : [...specs, PRESET_OPTION];
}
