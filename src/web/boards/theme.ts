// Which theme is on, for colours that a script chooses: only in stylesheets does the build make `light-dark()` work everywhere.
import { computed, signal } from '@preact/signals';
import { settings } from '../settings.js';

const darkSystem = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkSystem.matches);
darkSystem.addEventListener('change', ({ matches }) => {
	systemIsDark.value = matches;
});

/** Whether the dark theme is on, by choice or by the system's. */
export const isDark = computed(() => (settings.value.theme === 'system' ? systemIsDark.value : settings.value.theme === 'dark'));
