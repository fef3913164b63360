import { render } from 'preact';
import { App } from './app';
import { forwardUndoKeys } from './undo-keys';
import './styles/index.css';

forwardUndoKeys();
render(<App />, document.body);
