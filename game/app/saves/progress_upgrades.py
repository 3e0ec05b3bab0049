"""The steps that bring an older progress file up to date."""

from game.file_format import Table

# Format 1 knew levels only by fingerprint, and they may have been edited since. Never update this.
_FINGERPRINTS = {
    "meadow": "3642205758c43dd2 e2fbde845059b47f 0c1b4035cb683819 87176242bca84057 "
    "bb202b5e8b020a24 f98a4e54759c9d1f 7360a81160fb306a a522f1de01dc86ce",
    "lagoon": "143550691b637ef0 dd741b26b7bde889 4386884f7e7de0a2 4d75b244a342e686 "
    "c988b01d8f60b880 c321c57f1b939697 09b2aaf0003e66ce 1a81d8ed32b373d4",
    "orbit": "6e62bc17df908e02 cdff850b886061ce d0589a377d00a10a fa639351cfb38110 "
    "d15ac20223d26392 50b834c9caec453c 9c3ef6bad2d15ef7 79a8beca852b4fac",
}
FIRST_CAMPAIGN = {
    fingerprint: f"{world}-{number}"
    for world, in_order in _FINGERPRINTS.items()
    for number, fingerprint in enumerate(in_order.split(), 1)
}

# What each level held while a finish did not yet record its gems. Never update this.
_UNCOUNTED_GEMS = {
    f"{world}-{number}": gems
    for world, in_order in {
        "meadow": (75, 67, 69, 91, 47, 66, 59, 53),
        "jungle": (45, 41, 40, 45, 38, 37, 42, 45),
        "lagoon": (50, 67, 64, 42, 58, 68, 50, 60),
        "grotto": (43, 44, 40, 41, 45, 45, 45, 38),
        "orbit": (162, 159, 132, 150, 127, 132, 62, 135),
    }.items()
    for number, gems in enumerate(in_order, 1)
}


def add_campaign(table: Table) -> Table:
    """Format 1 to 2."""
    records = table.get("records")
    if not (isinstance(records, dict) and all(isinstance(r, dict) for r in records.values())):
        return table  # for the schema to say what is wrong
    records = {
        key: record | {"finished": bool(record.get("best") or record.get("best_assisted"))}
        for key, record in records.items()
    }
    campaign = {
        FIRST_CAMPAIGN[key]: {"finished": record["finished"], "stars": record.get("stars", [])}
        for key, record in records.items()
        if key in FIRST_CAMPAIGN
    }
    return table | {"records": records, "campaign": campaign}


def credit_gems(table: Table) -> Table:
    """In any format, a level that was finished with no count of its gems is given them all."""
    campaign = table.get("campaign")
    if not isinstance(campaign, dict):
        return table  # for the schema to say what is wrong
    credited = {
        key: {"gems": _UNCOUNTED_GEMS.get(key, 0)} | kept
        for key, kept in campaign.items()
        if isinstance(kept, dict) and kept.get("finished")
    }
    return table | {"campaign": campaign | credited}
