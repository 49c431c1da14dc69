from games.computers.skill import score_record
from games.engine.record import Record
from gofish_site.management.records import RecordsCommand


class Command(RecordsCommand):
    help = "Read finished game records, one a line, and print each seat's skill and sure catches."

    def answer(self, record: Record) -> dict[str, object]:
        scores = score_record(record)
        return {
            "skill": [score.skill for score in scores],
            "caught": [[score.caught, score.sure_catches] for score in scores],
        }
