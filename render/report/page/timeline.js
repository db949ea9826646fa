// A row a robot, with its episodes as bars. A stop or loop is a thin bar, under any other kind.

const TIMELINE_HEIGHT = 300;  // aimed for; rows stay between the next two
const MIN_ROW_HEIGHT = 4;
const MAX_ROW_HEIGHT = 14;
const SEAT_GAP = 8;
const BAR_REACH = 2;  // how far from a bar the pointer may be and still mean it

function barThickness(kind) {
    return MOVEMENT_KINDS.includes(kind) ? 0.4 : 0.8;
}

class Timeline extends Chart {
    constructor(player) {
        super(player, byId('timeline'));
        const {robotCount, teamSize, seats} = this.match;
        this.rowHeight =
            clamp(Math.floor(TIMELINE_HEIGHT / robotCount), MIN_ROW_HEIGHT, MAX_ROW_HEIGHT);
        this.seatHeight = teamSize * this.rowHeight + SEAT_GAP;
        this.plotHeight = seats.length * this.seatHeight - SEAT_GAP;

        const episodes = this.match.episodes.flat();
        const kinds = [...this.match.kinds].sort((a, b) => barThickness(a) - barThickness(b));
        const layerOf = kind => ({
            kind,
            fill: `var(--kind-${kind})`,
            episodes: episodes.filter(one => one.kind === kind),
        });
        this.layers = kinds.map(layerOf).filter(layer => layer.episodes.length > 0);
        this.addLegend();
    }

    addLegend() {
        for (const {kind, fill} of this.layers) {
            const height = 12 * barThickness(kind);
            const swatch = svg('rect', {y: 6 - height / 2, width: 18, height, fill});
            byId('kinds').append(html('li', {}, svg('svg', {viewBox: '0 0 18 12'}, swatch), kind));
        }
        if (this.layers.length === 0) {
            byId('kinds').append(html('li', {}, 'No robot chased or stopped.'));
        }
    }

    rowTop(robot) {
        const seat = Math.floor(robot / this.match.teamSize);
        return CHART_MARGINS.top + robot * this.rowHeight + seat * SEAT_GAP;
    }

    barPath(episode) {
        const left = this.axis.x(Math.max(0, episode.first - 0.5));
        const right = this.axis.x(Math.min(this.axis.last, episode.last + 0.5));
        const height = Math.round(this.rowHeight * barThickness(episode.kind));
        const top = this.rowTop(episode.robot) + Math.floor((this.rowHeight - height) / 2);
        return `M${left} ${top}H${Math.max(right, left + 1)}v${height}H${left}z`;
    }

    drawPlot() {
        const {left, right} = this.axis;
        const {teamSize, seats} = this.match;
        const height = this.seatHeight - SEAT_GAP;
        const labelEvery = [1, 2, 5].find(rows => rows * this.rowHeight >= MAX_ROW_HEIGHT);
        seats.forEach((seat, index) => {
            const y = this.rowTop(index * teamSize);
            this.element.prepend(
                svg('rect', {class: 'band', x: left, y, width: right - left, height}));
            this.addSeatLabel(seat, y + height / 2);
            for (let member = 0; member < teamSize; member += labelEvery) {
                const isCrowded = member > 0 && (teamSize - member) * this.rowHeight < SEAT_GAP;
                if (!isCrowded) {
                    const at = {x: left - 6, y: y + (member + 0.5) * this.rowHeight};
                    this.element.append(
                        svg('text', {...at, 'text-anchor': 'end'}, seat.letter + member));
                }
            }
        });
        for (const {kind, fill, episodes} of this.layers) {
            const d = episodes.map(episode => this.barPath(episode)).join('');
            this.element.append(svg('path', {class: kind, d, fill}));
        }
    }

    /** The robot whose row is at this height, if any is. */
    robotAt(y) {
        return this.match.robots.find(
            robot => y >= this.rowTop(robot) && y < this.rowTop(robot) + this.rowHeight);
    }

    episodeAt({round, x, y}) {
        const robot = this.robotAt(y);
        if (robot === undefined || x < this.axis.left || x > this.axis.right) {
            return undefined;
        }
        return this.match.episodeAt(robot, round) ??
            this.match.episodeAt(robot, this.roundAt(x - BAR_REACH), this.roundAt(x + BAR_REACH));
    }

    describe(spot) {
        const episode = this.episodeAt(spot);
        return episode ? describeEpisode(this.match, episode) :
                         [html('p', {class: 'detail'}, `Round ${spot.round}`)];
    }

    /** A bar leads to where its episode began. A robot's name picks it, in the same round. */
    choose(spot) {
        const picked = this.robotAt(spot.y) ?? NO_ROBOT;
        if (spot.x < this.axis.left) {
            this.player.pick(picked);
        } else {
            this.player.visit(this.episodeAt(spot)?.first ?? spot.round, {picked});
        }
    }
}
