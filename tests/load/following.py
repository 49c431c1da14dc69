"""What one screen knows of a table, from the updates that it has been sent."""

import re


class Follower:
    def __init__(self):
        self.stage, self.step, self.look = "", "", ""
        self.version, self.phase, self.parts = 0, "", {}

    def position(self):
        return {"stage": self.stage, "step": self.step, "look": self.look}

    def hear(self, update):
        """False if it must ask again: there is a new game, or a gap before these steps."""
        if update.get("version", -1) < self.version:
            return True
        if update["stage"] != self.stage:
            self.__init__()
            self.stage = update["stage"]
            return False
        steps = update.get("steps", [])
        if steps and (update["follows"], steps[0]["number"] - 1) != (self.look, self.step):
            return (update["look"], update["step"]) == (self.look, self.step)
        for board in [step["board"] for step in steps] or filter(None, [update.get("board")]):
            self.phase = board["phase"]
            self.apply(board["parts"])
        if not self.parts and self.stage != "lobby":
            return False
        self.version, self.step, self.look = update["version"], update["step"], update["look"]
        return True

    def apply(self, parts):
        self.parts.update(parts)

    @property
    def hand(self):
        return re.findall(r'data-card="(\w+)"', self.parts["hand"])

    @property
    def askable(self):
        """The faces on offer under "Ask for one card", and otherwise the rank of each card."""
        choices = self.parts["hand"] + self.parts.get("needs", "")
        faces = re.findall(r'name="rank" value="(\w+)"', choices)
        return faces if any(face[-1] in "CDHS" for face in faces) else [c[:-1] for c in self.hand]

    def move(self):
        """A legal move, the same each time it is asked for at one version; or None."""
        if self.phase == "fish":
            return {"do": "fish", "version": self.version}
        if self.phase != "ask":
            return None
        ranks, targets = self.askable, re.findall(r'id="ask-(\d)"', self.parts["prompt"])
        # Scrambled, so that no game goes round in circles.
        choice, target = divmod(hash((self.version, self.step)), len(targets))
        rank = ranks[choice % len(ranks)]
        return {"do": "ask", "version": self.version, "rank": rank, "target": targets[target]}
