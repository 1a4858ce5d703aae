"""Who is credited with a result, and moving a seat, a judge's page or a record to another device."""
