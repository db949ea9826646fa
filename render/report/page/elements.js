// Making elements. Text only ever goes in as text nodes, so no name or note can become markup.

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

function marker(seat, x, y, radius) {
    const transform = `translate(${x} ${y}) scale(${radius})`;
    return svg('path', {d: seat.marker, fill: seat.color, transform});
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

function showTooltip(pointer, lines) {
    const GAP = 14;
    const tooltip = byId('tooltip');
    tooltip.replaceChildren(...lines);
    tooltip.hidden = false;
    tooltip.style.left = '0';
    const beside = (at, length, room) =>
        Math.max(0, at + GAP + length <= room ? at + GAP : at - GAP - length);
    const page = document.documentElement;
    tooltip.style.left = `${beside(pointer.clientX, tooltip.offsetWidth, page.clientWidth)}px`;
    tooltip.style.top = `${beside(pointer.clientY, tooltip.offsetHeight, page.clientHeight)}px`;
}

function hideTooltip() {
    byId('tooltip').hidden = true;
}
