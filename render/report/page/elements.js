// Making elements. Text only ever goes in as text nodes, so no name or note can become markup.

'use strict';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

function byId(id) {
    return document.getElementById(id);
}

function populate(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, value);
    }
    element.append(...children);
    return element;
}

function html(tag, attributes, ...children) {
    return populate(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
    return populate(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/** Colours are CSS variables, so that they change for print and for a dark screen. */
function seatColor(seat) {
    return `var(--seat-${seat.letter})`;
}

function marker(seat, x, y, radius) {
    const transform = `translate(${x} ${y}) scale(${radius})`;
    return svg('path', {d: seat.marker, fill: seatColor(seat), transform});
}

function markerIcon(seat) {
    return svg('svg', {class: 'marker', viewBox: '-1.4 -1.4 2.8 2.8'}, marker(seat, 0, 0, 1));
}

function clamp(value, low, high) {
    return Math.max(low, Math.min(value, high));
}

/** Multiples of 1, 2 or 5 times a power of ten from 0 to `last`, about `most` of them at most. */
function tickValues(last, most) {
    const least = Math.max(1, last / Math.max(1, most));
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * [1, 2, 5, 10].find(factor => factor * power >= least);
    return Array.from({length: Math.floor(last / step) + 1}, (_, i) => i * step);
}
