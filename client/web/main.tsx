import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { BASE_URL } from './paths.ts';
import { keepFocus } from './ui/focus.ts';
import { guardGestures } from './ui/gestures.ts';

// The server's base is relative to the first page's path, so it must be fixed before the path changes.
document.querySelector('base')?.setAttribute('href', BASE_URL.href);

keepFocus();
guardGestures();
render(<App />, document.body);
