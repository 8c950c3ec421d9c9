bundle-saving = Saving { $image }
bundle-writing = Writing { $path }
bundle-checking = Checking { $path }
bundle-loading = Loading { $name }
bundle-image = image
bundle-size = { $size } MB
bundle-created = { $path } is written. On each { $platform } machine with this release of k8s-practice, run:
bundle-loaded = The bundle is loaded. This now starts with no network:
bundle-without-kind = The bundle will serve only the embedded cluster, because no container engine can be used ({ $detail }).
bundle-without-image = { $error } The bundle will lack it.
bundle-images-left = The images for kind are not loaded, because no container engine can be used ({ $detail }). Start one, and load the bundle again.

bundle-unreadable = { $path } cannot be read: { $detail }. Check the path.
bundle-not-one = { $path } is not a bundle. Name the file that `k8s-practice bundle create` wrote, neither unpacked nor compressed.
bundle-in-the-way = { $path } exists and is not a bundle, so it is left alone. Choose another name.
bundle-damaged = { $path } is damaged or cut short at { $part }, so nothing was loaded. Copy it again.
bundle-other-platform = { $path } is for { $made_on }, and this machine is { $here }. Make a bundle on a machine like this one.
bundle-other-release = { $path } holds { $package }, which this release of k8s-practice does not use. Make and load the bundle with the same release.

cli-bundle = Prepare a class on one machine, and start on the others with no network
cli-bundle-create = Write the programs and images that the course needs into one file
cli-bundle-load = Check a bundle, and put its programs into the cache and its images into the engine
cli-bundle-file = The bundle
cli-bundle-cluster = Only for this cluster; by default for each that this machine can make
