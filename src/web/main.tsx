// The browser version's entry.
import './style/tokens.css';
import './style/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { LANGUAGES } from '../core/language.js';
import { App } from './app.js';
import { guardDoubles } from './doubles.js';
import { route } from './router.js';
import { askedLanguage, language, settings } from './settings.js';
import { wakeOnPress } from './sound.js';

effect(() => {
	const asked = route.value.query.get('lang')?.toLowerCase();
	if (asked) askedLanguage.value = LANGUAGES.find((each) => asked.startsWith(each));
});

effect(() => {
	document.documentElement.lang = language.value === 'pt' ? 'pt-BR' : 'en';
	document.documentElement.dataset.theme = settings.value.theme;
});

guardDoubles();
wakeOnPress();

// In a browser that is too old, index.html has put a notice in the app's place.
const root = document.getElementById('app');
if (root) render(<App />, root);
