"""Everything that changes a room. Each function runs inside `room_transaction.changing`."""
