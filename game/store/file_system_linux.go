package store

import "golang.org/x/sys/unix"

// isLocalDirectory reports whether directory is known to be on a local disk. FUSE can be either, so it is not.
func isLocalDirectory(directory string) bool {
	const zfsMagic, ntfs3Magic = 0x2fc12fc1, 0x7366746e
	var status unix.Statfs_t
	if unix.Statfs(directory, &status) != nil {
		return false
	}
	switch uint32(status.Type) {
	case unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC,
		unix.BCACHEFS_SUPER_MAGIC, unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC, unix.ECRYPTFS_SUPER_MAGIC,
		unix.MSDOS_SUPER_MAGIC, unix.EXFAT_SUPER_MAGIC, zfsMagic, ntfs3Magic:
		return true
	}
	return false
}
