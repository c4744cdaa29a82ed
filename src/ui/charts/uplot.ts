// Its own chunk: uPlot is large, and throws on import under a malformed browser language.
import 'uplot/dist/uPlot.min.css';

export { default } from 'uplot';
