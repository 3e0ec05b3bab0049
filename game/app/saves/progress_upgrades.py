"""The steps that bring an older progress file up to date."""

from game.file_format import Table

# Format 1 knew levels only by fingerprint, and they may have been edited since. Never update this.
FIRST_CAMPAIGN = {
    "3642205758c43dd2": "meadow-1",
    "e2fbde845059b47f": "meadow-2",
    "0c1b4035cb683819": "meadow-3",
    "87176242bca84057": "meadow-4",
    "bb202b5e8b020a24": "meadow-5",
    "f98a4e54759c9d1f": "meadow-6",
    "7360a81160fb306a": "meadow-7",
    "a522f1de01dc86ce": "meadow-8",
    "143550691b637ef0": "lagoon-1",
    "dd741b26b7bde889": "lagoon-2",
    "4386884f7e7de0a2": "lagoon-3",
    "4d75b244a342e686": "lagoon-4",
    "c988b01d8f60b880": "lagoon-5",
    "c321c57f1b939697": "lagoon-6",
    "09b2aaf0003e66ce": "lagoon-7",
    "1a81d8ed32b373d4": "lagoon-8",
    "6e62bc17df908e02": "orbit-1",
    "cdff850b886061ce": "orbit-2",
    "d0589a377d00a10a": "orbit-3",
    "fa639351cfb38110": "orbit-4",
    "d15ac20223d26392": "orbit-5",
    "50b834c9caec453c": "orbit-6",
    "9c3ef6bad2d15ef7": "orbit-7",
    "79a8beca852b4fac": "orbit-8",
}


def add_campaign(table: Table) -> Table:
    """Format 1 to 2."""
    records = {
        key: record | {"finished": bool(record.get("best") or record.get("best_assisted"))}
        for key, record in table["records"].items()
    }
    campaign = {
        FIRST_CAMPAIGN[key]: {"finished": record["finished"], "stars": record.get("stars", [])}
        for key, record in records.items()
        if key in FIRST_CAMPAIGN
    }
    return table | {"records": records, "campaign": campaign}
