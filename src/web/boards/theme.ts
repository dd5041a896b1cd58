// Which theme is on, for a board that draws on a canvas and so cannot read `light-dark()`.
import { computed, signal } from '@preact/signals';
import { settings } from '../settings.js';

const darkSystem = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkSystem.matches);
darkSystem.addEventListener('change', ({ matches }) => {
	systemIsDark.value = matches;
});

/** Whether the dark theme is on, by choice or by the system's. */
export const isDark = computed(() => (settings.value.theme === 'system' ? systemIsDark.value : settings.value.theme === 'dark'));
